import { clsx } from "clsx";
import * as words from "#words/own-picture";
import type { Visit } from "../session/visit.ts";
import { Avatar, Name } from "../ui/players.tsx";
import styles from "./own-picture.module.css";

/** Which pictures those at this device go by. A pupil was given theirs, and has to find it on the big screen. */
export default function OwnPicture({ visit: { room, mine, me } }: { visit: Visit }) {
  const pictured = mine.filter(({ goesByPicture }) => goesByPicture);
  const isLarge = !mine[1] && (room.phase === "lobby" || room.phase === "table");
  return (
    <div class={clsx(styles.root, isLarge && styles.large)} role="status">
      <small>{mine[1] || pictured[0] !== me ? words.onThisDevice : words.youAre}</small>
      {pictured.map((player) => (
        <p key={player.id}>
          <Avatar player={player} look={styles.mark} />
          <Name>{player.name}</Name>
        </p>
      ))}
      {isLarge && room.presenter?.namesHidden && <small>{words.findIt}</small>}
    </div>
  );
}
