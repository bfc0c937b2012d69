import * as words from "#words/matchstix-review";
import { itemAt } from "../../../src/games/item-at.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { type PlayerReview, putDownsOf, reviewPlayers, triesOfHardBot } from "../../../src/games/matchstix/review.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { lastState } from "../../../src/games/steps.ts";
import { useSliced } from "../../ui/use-sliced.ts";
import { type Column, CountBars } from "../charts/count-bars.tsx";
import { type Headline, Headlines } from "../charts/headlines.tsx";
import { RaceChart, referenceSeries, seriesOf } from "../charts/race-chart.tsx";
import type { ReviewProps } from "../game-ui.ts";
import { HELPED_COLUMN } from "../help/column.ts";
import { awardsOf } from "./awards.ts";
import { Coach } from "./coach/coach.tsx";
import { describeRating, describeScore } from "./commentary.ts";
import { RoundsTable } from "./score-sheet.tsx";

const COLUMNS: Column<PlayerReview>[] = [
  { tone: "skill", count: (row) => row.found, figure: words.found, meaning: words.foundMeans },
  HELPED_COLUMN,
  { tone: "luck", count: (row) => row.given, figure: words.given, meaning: words.givenMeans, rare: true },
  { tone: "clock", count: (row) => row.byClock, figure: words.byClock, meaning: words.byClockMeans, rare: true },
  { tone: "slip", count: (row) => row.missed, figure: words.missed, meaning: words.missedMeans },
];

export default function Review(props: ReviewProps<Matchstix>) {
  const { steps, brief } = props;
  if (brief) return <Statistics {...props} />;
  const ended = matchstix.view(lastState(steps));
  const pending = matchstix.pending(lastState(steps));
  const rating = pending.kind === "over" && pending.outcome.rating;
  return (
    <>
      <div class="stack">
        {rating && (
          <h3>
            {describeRating(rating)} <small class="quiet">{describeScore(itemAt(ended.scores, 0).points, ended)}</small>
          </h3>
        )}
        <Coach {...props} />
      </div>
      <Statistics {...props} />
    </>
  );
}

function Statistics({ steps, players, brief }: ReviewProps<Matchstix>) {
  const counted = useSliced(
    function* () {
      return { reviews: yield* reviewPlayers(steps), botsTries: yield* triesOfHardBot(itemAt(steps, 0).state) };
    },
    [steps],
    "later",
  );
  if (!counted) return null;
  const ended = matchstix.view(lastState(steps));
  const rows = counted.reviews.map((review, seat) => ({ ...review, player: itemAt(players, seat) }));
  const series = seriesOf(players, putDownsOf(steps));

  const alone = ended.version === "solitary";
  let comparison: Headline[] = [];
  if (alone) {
    series.push(referenceSeries(words.hardBot, words.hardBotInitial, counted.botsTries));
    comparison = series.map(({ player, scored, pacer }) => ({
      title: pacer ? player.name : ended.hints > 0 ? words.thisGameWithHints : words.thisGame,
      figure: (pacer ? words.onThisPack : words.minusPoints)({ count: scored.filter((matched) => !matched).length }),
    }));
  }

  return (
    <div class="stack">
      <Headlines headlines={[...comparison, ...awardsOf(rows)]} ribbons={brief} />
      <RaceChart
        series={series}
        title={words.raceTitle}
        caption={alone ? words.raceCaptionAlone : words.raceCaption}
        describe={words.runner}
      />
      {!brief && (
        <>
          {ended.rounds > 1 && (
            <div>
              <h3>{ended.version === "plus" ? words.pointsByRound : words.minusPointsByRound}</h3>
              <RoundsTable view={ended} players={players} inReview />
            </div>
          )}
          <h3>{words.foundAndMissed}</h3>
          <CountBars rows={rows} columns={COLUMNS} />
        </>
      )}
    </div>
  );
}
