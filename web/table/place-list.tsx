import type { ComponentChildren } from "preact";
import * as words from "#words/table";
import { number } from "../../src/words/grammar.ts";
import { Avatar, Name, type Player } from "../ui/players.tsx";
import "./place-list.css";

export interface Placing {
  place: number;
  player: Player;
  yours: boolean;
  /** Small print under the name. */
  note?: ComponentChildren;
  /** What they scored. */
  figure: ComponentChildren;
}

/** Players in order of place. Its `look` makes it a result, the standings, a head-to-head or a podium. */
export function PlaceList({ look, label, placings }: { look: string; label: string; placings: Placing[] }) {
  return (
    <ol class={`${look} plain-list`} aria-label={label}>
      {placings.map(({ place, player, yours, note, figure }) => (
        <li key={player.id} class={yours ? "place yours" : "place"} data-place={place}>
          <b>{number(place)}</b>
          <Avatar player={player} />
          <span class="name">
            <Name>{player.name}</Name>
            {yours && <small> {words.you}</small>}
          </span>
          {note && <small class="place-note">{note}</small>}
          <span>{figure}</span>
        </li>
      ))}
    </ol>
  );
}
