import * as words from "#words/match-maker-review";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";
import { lastState } from "../../../../src/games/steps.ts";
import { RaceChart, seriesOf } from "../../charts/race-chart.tsx";
import type { ReviewProps } from "../../game-ui.ts";
import { MistakesInGame } from "./mistakes.tsx";

export function FaceUpReview({ steps, players, brief }: ReviewProps<FaceUp>) {
  const scorers = steps.flatMap(({ state: { last }, events: [pick] }) =>
    pick && last ? [last.outcome === "miss" ? null : pick.member] : [],
  );
  return (
    <>
      <MistakesInGame state={lastState(steps)} players={players} brief={brief} />
      {!brief && players.length > 1 && (
        <RaceChart
          series={seriesOf(players, scorers)}
          title={words.raceTitle}
          caption={words.raceCaption}
          describe={words.runner}
        />
      )}
    </>
  );
}
