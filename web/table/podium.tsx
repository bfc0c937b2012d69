import { clsx } from "clsx";
import { number } from "../../src/words/grammar.ts";
import { Avatar } from "../ui/players.tsx";
import { PlacedName, type Placing } from "./place-list.tsx";
import styles from "./podium.module.css";

export const PODIUM_HOLDS = 3;

interface PodiumProps {
  placings: Placing[];
  label: string;
  crowned?: boolean;
  look?: string;
}

/** The leaders, each on a matchbox as tall as their place. */
export function Podium({ placings, label, crowned, look }: PodiumProps) {
  const top = placings.slice(0, PODIUM_HOLDS);
  const filling = [
    top.length === 1 && styles.alone,
    top.length === PODIUM_HOLDS && styles.full,
    top[2]?.place === 1 && styles.allFirst,
  ];
  return (
    <ol class={clsx("plain-list", styles.root, filling, crowned && styles.crowned, look)} aria-label={label}>
      {top.map((placing) => (
        <li key={placing.player.id} class={styles.place} data-place={placing.place}>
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
