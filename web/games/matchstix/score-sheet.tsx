import { useState } from "preact/hooks";
import * as words from "#words/matchstix";
import type { View } from "../../../src/games/matchstix/types.ts";
import { number } from "../../../src/words/grammar.ts";
import type { Viewpoint } from "../../ui/players.tsx";
import { Avatar, findPlayer, Name } from "../../ui/players.tsx";
import { tellRoundEnd } from "./commentary.ts";
import "./score-sheet.css";

interface ScoreSheetProps extends Viewpoint {
  view: View;
  /** The round's last move is still being shown, so the sheet waits for it. */
  afterMove: boolean;
}

export function ScoreSheet({ view, afterMove, ...viewpoint }: ScoreSheetProps) {
  const [waits] = useState(afterMove);
  const { version, round, rounds } = view;
  return (
    <div class={waits ? "stix-sheet waits" : "stix-sheet"}>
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

/** Everyone's points, round by round. */
export function RoundsTable({
  view: { version, round, scores },
  players,
}: {
  view: View;
  players: Viewpoint["players"];
}) {
  const best = (version === "plus" ? Math.max : Math.min)(...scores.map(({ points }) => points));
  const numbers = Array.from({ length: round }, (_, index) => index + 1);
  return (
    <table class="stix-rounds">
      <thead>
        <tr>
          <th scope="col">{words.round}</th>
          {numbers.map((played) => (
            <th key={played} scope="col">
              {number(played)}
            </th>
          ))}
          <th scope="col">{words.total}</th>
        </tr>
      </thead>
      <tbody>
        {scores.map(({ member, points, byRound }) => {
          const player = findPlayer(players, member);
          return (
            <tr key={member} class={points === best ? "leading" : undefined}>
              <th scope="row">
                <span>
                  {player && <Avatar player={player} />}
                  <Name look="name">{player?.name ?? ""}</Name>
                </span>
              </th>
              {byRound.map((scored, index) => (
                <td key={index}>{number(scored)}</td>
              ))}
              <td>{number(points)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
