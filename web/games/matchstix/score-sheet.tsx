import { useState } from "preact/hooks";
import type { View } from "../../../src/games/matchstix/types.ts";
import type { Company } from "../../ui/players.tsx";
import { Avatar, findPlayer } from "../../ui/players.tsx";
import { tellRoundEnd } from "./words.ts";
import "./score-sheet.css";

interface ScoreSheetProps extends Company {
  view: View;
  /** The round's last move is still being shown, so the sheet waits for it. */
  afterMove: boolean;
}

export function ScoreSheet({ view, afterMove, ...company }: ScoreSheetProps) {
  const [waits] = useState(afterMove);
  const { version, round, rounds, scores } = view;
  const best = (version === "plus" ? Math.max : Math.min)(...scores.map(({ points }) => points));
  const numbers = Array.from({ length: round }, (_, index) => index + 1);
  return (
    <div class={waits ? "stix-sheet waits" : "stix-sheet"}>
      <section class="panel" aria-label="Score sheet">
        <h2>{`Round ${round} of ${rounds}`}</h2>
        <p>{tellRoundEnd(view, company)}</p>
        <table>
          <thead>
            <tr>
              <th scope="col">Round</th>
              {numbers.map((number) => (
                <th key={number} scope="col">
                  {number}
                </th>
              ))}
              <th scope="col">Total</th>
            </tr>
          </thead>
          <tbody>
            {scores.map(({ member, points, byRound }) => {
              const player = findPlayer(company.players, member);
              return (
                <tr key={member} class={points === best ? "leading" : undefined}>
                  <th scope="row">
                    <span>
                      {player && <Avatar player={player} />}
                      <bdi class="name">{player?.name}</bdi>
                    </span>
                  </th>
                  {numbers.map((number) => (
                    <td key={number}>{byRound[number - 1]}</td>
                  ))}
                  <td>{points}</td>
                </tr>
              );
            })}
          </tbody>
        </table>
        <p class="quiet">
          {version === "plus" ? "Most points wins." : "Fewest minus points wins."} Round {round + 1} is next.
        </p>
      </section>
    </div>
  );
}
