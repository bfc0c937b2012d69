import type { RoomView } from "../../src/protocol/server-messages.ts";
import { rememberHelpOf } from "../device/help.ts";
import { showToast } from "../ui/toast.tsx";
import type { LastSeen } from "./own-news.ts";
import { ownNewsBetween } from "./own-news-between.ts";

/** Tells the news. Help that a host has given or taken away is remembered here, as if it had been chosen here. */
export function followOwnNews(before: LastSeen, now: LastSeen, room: RoomView): void {
  ownNewsBetween(before, now, room).forEach(showToast);
  for (const [place, { id, help }] of now.mine.entries()) {
    const earlier = before.mine.find((one) => one.id === id);
    if (earlier && earlier.help !== help) rememberHelpOf(room, id, help ?? 0, place === 0);
  }
}
