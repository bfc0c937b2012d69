import { itemAt } from "../../../src/games/item-at.ts";
import { perfectAttempts } from "../../../src/games/match-maker/perfect-memory.ts";
import { attemptsOf, type PlayerReview, reviewPlayers } from "../../../src/games/match-maker/review.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import { type Headline, Headlines, mostOf } from "../charts/headlines.tsx";
import { pacer, RaceChart, runnersOf } from "../charts/race-chart.tsx";
import { type Column, Tally } from "../charts/tally.tsx";
import type { ReviewProps } from "../game-ui.ts";

const COLUMNS: Column<PlayerReview>[] = [
  { title: "Remembered", tone: "skill", meaning: "found a twin that had been shown.", count: (row) => row.remembered },
  { title: "Lucky", tone: "luck", meaning: "found a twin that nobody had seen.", count: (row) => row.lucky },
  { title: "Forgotten", tone: "slip", meaning: "missed a twin that had been shown.", count: (row) => row.missed },
];

export default function Review({ steps, players, brief }: ReviewProps<MatchMaker>) {
  const rows = reviewPlayers(steps)
    .map((review, seat) => ({ ...review, player: itemAt(players, seat) }))
    .sort((one, other) => other.pairs - one.pairs);
  const scorers = attemptsOf(steps).map(({ member, matched }) => (matched ? member : null));
  const runners = runnersOf(players, scorers);

  let headlines: Headline[];
  if (players.length === 1) {
    runners.push(pacer("A perfect memory", "∞", perfectAttempts(steps)));
    headlines = runners.map(({ player, scored, pacer }) => ({
      title: pacer ? player.name : "This game",
      count: scored.filter((matched) => !matched).length,
      unit: pacer ? "on this deal" : "misses",
    }));
  } else {
    headlines = [
      ...mostOf(rows, "Best memory", "recalled", (row) => row.remembered),
      ...mostOf(rows, "Most luck", "by chance", (row) => row.lucky),
    ];
  }

  return (
    <>
      <div class="stack">
        <Headlines
          headlines={[...headlines, ...mostOf(rows, "Longest streak", "in a row", (row) => row.longestStreak)]}
        />
        <RaceChart runners={runners} of="Pairs" over="tries" />
      </div>
      {!brief && (
        <section class="stack">
          <h3>Memory or luck?</h3>
          <Tally rows={rows} columns={COLUMNS} />
        </section>
      )}
    </>
  );
}
