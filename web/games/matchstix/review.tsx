import { itemAt } from "../../../src/games/item-at.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { type PlayerReview, putDownsOf, reviewPlayers } from "../../../src/games/matchstix/review.ts";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { playForPar } from "../../../src/games/steps.ts";
import { type Headline, Headlines, mostOf } from "../charts/headlines.tsx";
import { pacer, RaceChart, runnersOf } from "../charts/race-chart.tsx";
import { type Column, Tally } from "../charts/tally.tsx";
import type { ReviewProps } from "../game-ui.ts";
import { MissedMatches } from "./review-missed.tsx";

const COLUMNS: Column<PlayerReview>[] = [
  { title: "Found", tone: "skill", meaning: "their move matched a card of their own.", count: (row) => row.found },
  { title: "Missed", tone: "slip", meaning: "a match was one move away.", count: (row) => row.missed.length },
];

export default function Review({ steps, players, brief, onShow }: ReviewProps<Matchstix>) {
  const dealt = itemAt(steps, 0).state;
  const { hints } = itemAt(steps, steps.length - 1).state;
  const rows = reviewPlayers(steps).map((review, seat) => ({ ...review, player: itemAt(players, seat) }));
  const runners = runnersOf(players, putDownsOf(steps));

  let headlines: Headline[];
  if (dealt.options.version === "solitary") {
    runners.push(pacer("The Hard bot", "H", putDownsOf(playForPar(matchstix, dealt)).map(Boolean)));
    headlines = runners.map(({ player, scored, pacer }) => ({
      title: pacer ? player.name : hints > 0 ? "This game, with hints" : "This game",
      count: scored.filter((matched) => !matched).length,
      unit: pacer ? "on this pack" : "minus points",
    }));
  } else {
    headlines = [
      ...mostOf(rows, "Sharpest eye", "% found", ({ found, missed }) =>
        Math.round((100 * found) / Math.max(1, found + missed.length)),
      ),
      ...mostOf(rows, "So close", "got away", (row) => row.missed.length),
    ];
  }

  return (
    <>
      <div class="stack">
        <Headlines headlines={[...headlines, ...mostOf(rows, "Longest run", "in a row", (row) => row.longestRun)]} />
        <RaceChart runners={runners} of="Cards put down" over="moves" />
      </div>
      {!brief && (
        <>
          <section class="stack">
            <h3>Matches found and missed</h3>
            <Tally rows={rows} columns={COLUMNS} />
          </section>
          <MissedMatches rows={rows} inRounds={dealt.options.rounds > 1} onShow={onShow} />
        </>
      )}
    </>
  );
}
