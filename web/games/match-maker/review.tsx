import * as words from "#words/match-maker-review";
import { itemAt } from "../../../src/games/item-at.ts";
import type { FaceUp } from "../../../src/games/match-maker/face-up/types.ts";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import {
  attemptsOf,
  type PlayerReview,
  perfectAttempts,
  reviewPlayers,
} from "../../../src/games/match-maker/review.ts";
import type { FaceDown } from "../../../src/games/match-maker/types.ts";
import { lastState } from "../../../src/games/steps.ts";
import { type Column, CountBars } from "../charts/count-bars.tsx";
import { type Headline, Headlines } from "../charts/headlines.tsx";
import { RaceChart, referenceSeries, seriesOf } from "../charts/race-chart.tsx";
import type { ReviewProps } from "../game-ui.ts";
import { HELPED_COLUMN } from "../help/column.ts";
import { awardsOf } from "./awards.ts";
import { FaceUpReview } from "./face-up/review.tsx";

const COLUMNS: Column<PlayerReview>[] = [
  { tone: "skill", count: (row) => row.remembered, figure: words.remembered, meaning: words.rememberedMeans },
  { tone: "luck", count: (row) => row.lucky, figure: words.lucky, meaning: words.luckyMeans },
  HELPED_COLUMN,
  { tone: "clock", count: (row) => row.byClock, figure: words.byClock, meaning: words.byClockMeans, rare: true },
  { tone: "slip", count: (row) => row.missed, figure: words.forgotten, meaning: words.forgottenMeans },
];

export default function Review(props: ReviewProps<MatchMaker>) {
  return "sets" in lastState(props.steps) ? (
    <FaceUpReview {...(props as ReviewProps<FaceUp>)} />
  ) : (
    <FaceDownReview {...(props as ReviewProps<FaceDown>)} />
  );
}

function FaceDownReview({ steps, players, brief }: ReviewProps<FaceDown>) {
  const rows = reviewPlayers(steps)
    .map((review, seat) => ({ ...review, player: itemAt(players, seat) }))
    .sort((one, other) => other.pairs - one.pairs);
  const scorers = attemptsOf(steps).map(({ member, matched }) => (matched ? member : null));
  const series = seriesOf(players, scorers);

  let comparison: Headline[] = [];
  if (players.length === 1) {
    series.push(referenceSeries(words.perfectMemory, "∞", perfectAttempts(steps)));
    comparison = series.map(({ player, scored, pacer }) => ({
      title: pacer ? player.name : words.thisGame,
      figure: (pacer ? words.onThisDeal : words.misses)({ count: scored.filter((matched) => !matched).length }),
    }));
  }

  return (
    <>
      <div class="stack">
        <Headlines headlines={[...comparison, ...awardsOf(rows)]} ribbons={brief} />
        <RaceChart
          series={series}
          title={words.raceTitle}
          caption={players.length === 1 ? words.raceCaptionAlone : words.raceCaption}
          describe={words.runner}
        />
      </div>
      {!brief && (
        <section class="stack">
          <h3>{words.memoryOrLuck}</h3>
          <CountBars rows={rows} columns={COLUMNS} />
        </section>
      )}
    </>
  );
}
