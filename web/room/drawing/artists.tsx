import { clsx } from "clsx";
import * as words from "#words/drawing";
import type { DrawingView } from "../../../src/protocol/drawing.ts";
import type { Visit } from "../../session/visit.ts";
import { Avatar, absenceOf, findPlayer, Name } from "../../ui/players.tsx";
import styles from "./artists.module.css";

/** Past this many, there is room only for each one's mark. */
const MOST_NAMED = 12;

/** How far each artist is, as a row of blank cards that fill up. */
export function Artists({ visit, round, look }: { visit: Visit; round: DrawingView; look?: string }) {
  const isCrowd = round.artists.length > MOST_NAMED;
  return (
    <ul class={clsx("plain-list", styles.root, isCrowd ? styles.crowd : styles.list, look)} aria-label={words.artists}>
      {round.artists.map(({ member, done, of }) => {
        const player = findPlayer(visit.members, member);
        if (!player) return null;
        const absence = done < of && absenceOf(player);
        return (
          <li key={member}>
            <Avatar player={player} look={styles.mark} />
            <Name look={isCrowd ? "visually-hidden" : clsx("name", styles.name)}>{player.name}</Name>
            {absence && <small class={clsx(isCrowd ? "visually-hidden" : styles.absence)}>{absence}</small>}
            <span class={styles.cards} role="img" aria-label={words.doneOf({ done, of })}>
              {Array.from({ length: Math.min(of, 6) }, (_, card) => (
                <i key={card} class={clsx(card < done && styles.done, card === done && !absence && styles.drawing)} />
              ))}
            </span>
          </li>
        );
      })}
    </ul>
  );
}
