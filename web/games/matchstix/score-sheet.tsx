import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { View } from "../../../src/games/matchstix/types.ts";
import { number } from "../../../src/words/grammar.ts";
import type { Viewpoint } from "../../ui/players.tsx";
import { Avatar, findPlayer, Name } from "../../ui/players.tsx";
import { tellRoundEnd } from "./commentary.ts";
import styles from "./score-sheet.module.css";

interface ScoreSheetProps extends Viewpoint {
  view: View;
  /** The round's last move is still being shown, so the sheet waits for it. */
  afterMove: boolean;
}

export function ScoreSheet({ view, afterMove, ...viewpoint }: ScoreSheetProps) {
  const [waits] = useState(afterMove);
  const { version, round, rounds } = view;
  return (
    <div class={clsx(styles.root, waits && styles.waits)}>
      <section class="panel" aria-label={words.scoreSheet}>
        <h2>{words.roundOf(view)}</h2>
        <p>{tellRoundEnd(view, viewpoint)}</p>
        <RoundsTable view={view} players={viewpoint.players} />
        <p class="quiet">
          {version === "plus" ? words.mostWins : words.fewestWins}{" "}
          {round < rounds ? words.nextRound({ round: round + 1 }) : words.lastRound}
        </p>
      </section>
    </div>
  );
}

interface RoundsTableProps {
  view: View;
  players: Viewpoint["players"];
  inReview?: boolean;
}

/** So many rounds fit beside a name on a small phone. */
const BESIDE_A_NAME = 3;

/** Everyone's points, round by round. With many rounds a review puts them under the names, and a game sums up the earlier ones. */
export function RoundsTable({ view: { version, round, scores }, players, inReview }: RoundsTableProps) {
  const best = (version === "plus" ? Math.max : Math.min)(...scores.map(({ points }) => points));
  const isLong = round > BESIDE_A_NAME;
  const columns =
    isLong && !inReview
      ? [
          { from: 1, to: round - 1 },
          { from: round, to: round },
        ]
      : Array.from({ length: round }, (_, index) => ({ from: index + 1, to: index + 1 }));
  return (
    <table class={clsx(styles.rounds, inReview && styles.inReview, inReview && isLong && styles.long)}>
      <thead>
        <tr>
          <th scope="col">{words.round}</th>
          {columns.map(({ from, to }) => (
            <th key={to} scope="col">
              {from < to ? `${number(from)}–${number(to)}` : number(to)}
            </th>
          ))}
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map(({ member, points, byRound }) => {
          const player = findPlayer(players, member);
          return (
            <tr key={member} class={points === best ? styles.leading : undefined}>
              <th scope="row">
                <span>
                  {player && <Avatar player={player} look={styles.mark} />}
                  <Name look="name">{player?.name ?? ""}</Name>
                </span>
              </th>
              {columns.map(({ from, to }) => (
                <td key={to}>{number(byRound.slice(from - 1, to).reduce((sum, scored) => sum + scored, 0))}</td>
              ))}
              <td>{number(points)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
