import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Avatar } from "../../components/avatar.tsx";
import { Heading } from "../../components/heading.tsx";
import { playSound } from "../../feedback/sound.ts";
import type { Company, GameUi } from "../../games/game-ui.ts";
import { findPlayer } from "../../players.ts";
import { describeWinners } from "../game/turn-words.ts";
import { Confetti } from "./confetti.tsx";
import "./final-count.css";

interface FinalCountProps extends Company {
  ui: GameUi;
  view: GameView;
  children?: ComponentChildren;
}

/** The places of a game that is over, with a moment of celebration. */
export function FinalCount({ ui, view, children, ...company }: FinalCountProps) {
  useEffect(() => playSound("win"), []);
  const { result } = view;
  if (!result) return null;
  const places = result.places.flatMap((place) => {
    const player = findPlayer(company.players, place.member);
    return player ? { ...place, player } : [];
  });

  return (
    <section class="final-count panel stack">
      <Confetti />
      <div class="rosette">
        {places.slice(0, 3).map(({ place, player }) => place === 1 && <Avatar key={player.id} player={player} />)}
      </div>
      <div>
        <p class="eyebrow">Final count</p>
        <Heading>{describeWinners(result, company)}</Heading>
        {result.rating && <p class="rating">{result.rating}</p>}
      </div>
      <ol class="places plain-list" aria-label="Places">
        {places.map(({ place, score, player }) => (
          <li key={player.id} class={place === 1 ? "first" : undefined}>
            <b>{place}</b>
            <Avatar player={player} />
            <span class="name">
              <bdi>{player.name}</bdi>
              {player.id === company.you && places.length > 1 && <small> (you)</small>}
            </span>
            <span>{ui.describeScore(score, view)}</span>
          </li>
        ))}
      </ol>
      {children}
    </section>
  );
}
