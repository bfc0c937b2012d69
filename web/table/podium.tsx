import { clsx } from "clsx";
import { number } from "../../src/words/grammar.ts";
import { Avatar } from "../ui/players.tsx";
import { onPodium } from "./outcome.ts";
import { PlacedName, type Placing } from "./place-list.tsx";
import styles from "./podium.module.css";

interface PodiumProps {
  /** Everyone's, of which it takes the leaders. */
  placings: Placing[];
  label: string;
  crowned?: boolean;
  look?: string;
}

/** The leaders, each on a matchbox as tall as their place. */
export function Podium({ placings, label, crowned, look }: PodiumProps) {
  const top = onPodium(placings);
  const filling = [
    placings.length === 1 && styles.alone,
    top[2] && top[1]?.place === 2 && styles.full,
    top[2]?.place === 1 && styles.allFirst,
    top[3] && (top[4] ? styles.five : styles.four),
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
