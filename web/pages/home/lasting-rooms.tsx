import { clsx } from "clsx";
import { hosting } from "#words/invite";
import { LOCALE } from "#words/language";
import * as words from "#words/lasting-rooms";
import type { GameId } from "../../../src/games/list.ts";
import { deviceIdentities, setTabIdentity } from "../../device/identity.ts";
import type { LastingRoom } from "../../device/lasting-rooms.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { Button } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import { Name } from "../../ui/players.tsx";
import styles from "./lasting-rooms.module.css";

/** The games that are open for this device to play or host, and the rooms that are kept. */
export function LastingRooms({ rooms }: { rooms: LastingRoom[] }) {
  if (!rooms[0]) return null;
  return (
    <ul class={clsx("plain-list", styles.root)} aria-label={words.yourRooms}>
      {rooms.map((room) => (
        <li key={room.longCode}>
          <Button look={styles.room} onClick={() => enter(room)}>
            <b>
              <Name>{room.title ?? GAME_ENTRIES[room.game as GameId]?.title ?? room.game}</Name>
            </b>{" "}
            <small>
              {room.owns ? hosting : <Name>{room.name}</Name>} · {describeTerm(room)}
            </small>
          </Button>
        </li>
      ))}
    </ul>
  );
}

function describeTerm({ closesAt, longCode }: LastingRoom) {
  if (!closesAt) return words.keptRoom({ code: longCode });
  const when = new Date(closesAt).toLocaleDateString(LOCALE, { weekday: "short", day: "numeric", month: "short" });
  return closesAt > Date.now() ? words.openUntil({ when }) : words.hasClosed;
}

/** Where several have played on this device, the invite asks who it is. */
function enter(room: LastingRoom): void {
  const [identity, another] = deviceIdentities(room.code);
  navigate(`/join/${room.longCode}`);
  if (identity) setTabIdentity(room.code, another ? null : identity);
}
