import * as words from "#words/ended-early";
import { MAX_MOVES } from "../../src/games/game.ts";
import type { Visit } from "../session/visit.ts";
import { readName } from "../ui/picture.tsx";
import styles from "./ended-early.module.css";

/** Why the last game has no result. */
export default function EndedEarly({ visit: { room, owning } }: { visit: Visit }) {
  const notice = room.notice?.member !== room.host && room.notice;
  if (!notice && !room.hitMoveLimit) return null;
  const left = notice && { name: readName(room.members.find(({ id }) => id === notice.member) ?? notice) };
  return (
    <p class={styles.root} role="alert">
      {left ? (owning ? words.hostLeftToYou : words.hostLeft)(left) : words.hitMoveLimit({ moves: MAX_MOVES })}
    </p>
  );
}
