import { alone, aloneMeans } from "#words/helped";
import * as words from "#words/match-maker-review";
import { itemAt } from "../../../../src/games/item-at.ts";
import type { FaceUp } from "../../../../src/games/match-maker/face-up/types.ts";
import { pairsWithHelp } from "../../../../src/games/match-maker/review.ts";
import { lastState } from "../../../../src/games/steps.ts";
import { type Column, CountBars } from "../../charts/count-bars.tsx";
import { RaceChart, seriesOf } from "../../charts/race-chart.tsx";
import type { ReviewProps } from "../../game-ui.ts";
import { HELPED_COLUMN } from "../../help/column.ts";
import { MistakesInGame } from "./mistakes.tsx";

const COLUMNS: Column<{ pairs: number; helped: number }>[] = [
  { tone: "skill", count: ({ pairs, helped }) => pairs - helped, figure: alone, meaning: aloneMeans },
  HELPED_COLUMN,
];

export function FaceUpReview({ steps, players, brief }: ReviewProps<FaceUp>) {
  const scorers = steps.flatMap(({ state: { last }, events: [pick] }) =>
    pick && last ? [last.outcome === "miss" ? null : pick.member] : [],
  );
  const rows = pairsWithHelp(steps).map((row, seat) => ({ ...row, player: itemAt(players, seat) }));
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
      {!brief && rows.some(({ helped }) => helped > 0) && <CountBars rows={rows} columns={COLUMNS} />}
    </>
  );
}
