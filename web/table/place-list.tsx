import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import * as words from "#words/table";
import { number } from "../../src/words/grammar.ts";
import { Avatar, Name, type Player } from "../ui/players.tsx";
import styles from "./place-list.module.css";

export interface Placing {
  place: number;
  player: Player;
  yours: boolean;
  /** Small print under the name. */
  note?: ComponentChildren;
  /** What they scored. */
  figure: ComponentChildren;
}

/** A phone shows about so many places without scrolling. */
const ROWS_IN_VIEW = 4;

interface PlaceListProps {
  variant: "result" | "standings" | "chips";
  label: string;
  placings: Placing[];
  look?: string;
}

/** Players in order of place. */
export function PlaceList({ variant, label, placings, look }: PlaceListProps) {
  if (variant === "result" && placings.length === 1) {
    return (
      <ol class={clsx("plain-list", styles.alone)} aria-label={label}>
        <li>
          <span>{placings[0]?.figure}</span>
        </li>
      </ol>
    );
  }
  const variants = { result: styles.result, standings: styles.standings, chips: styles.chips };
  return (
    <ol class={clsx("plain-list", variants[variant], look)} aria-label={label}>
      {placings.map((placing, row) => (
        <li
          key={placing.player.id}
          class={clsx(styles.place, placing.yours && [styles.yours, row >= ROWS_IN_VIEW && styles.apart])}
          data-place={placing.place}
        >
          <b>{number(placing.place)}</b>
          <Avatar player={placing.player} look={styles.mark} />
          <PlacedName placing={placing} look={styles.who} />
          {placing.note && <small class={styles.detail}>{placing.note}</small>}
          <span class={styles.figure}>{placing.figure}</span>
        </li>
      ))}
    </ol>
  );
}

export function PlacedName({ placing: { player, yours }, look }: { placing: Placing; look?: string }) {
  return (
    <span class={clsx("name", look)}>
      <Name look={player.goesByPicture ? styles.pictureName : styles.playerName}>{player.name}</Name>
      {yours && <small> {words.you}</small>}
    </span>
  );
}
