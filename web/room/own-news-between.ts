import type { ComponentChildren } from "preact";
import * as words from "#words/news";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { readName } from "../ui/picture.tsx";
import type { LastSeen } from "./own-news.ts";

/** Why someone at this device has another name, another seat or a helping hand, or sits out. */
export function ownNewsBetween(
  before: LastSeen,
  now: LastSeen,
  room: Pick<RoomView, "members" | "owner">,
): ComponentChildren[] {
  const [was, me] = [before.mine[0], now.mine[0]];
  if (!was || !me) return [];
  if (was.id !== me.id) {
    const wasGiven = !was.claims && room.members.some(({ id }) => id === was.id);
    return wasGiven ? [words.seatWasGiven({ before: readName(was), name: readName(me) })] : [];
  }
  // Nobody else has a say over the owner's device, so that was another tab.
  if (me.id === room.owner) return [];
  return now.mine.flatMap((one) => {
    const earlier = before.mine.find(({ id }) => id === one.id);
    const name = readName(one);
    const news: ComponentChildren[] = [];
    if (earlier && earlier.name !== one.name && before.namesHidden === now.namesHidden) {
      news.push(
        one === me ? words.youWereRenamed({ name }) : words.guestWasRenamed({ before: readName(earlier), name }),
      );
    }
    if (earlier && one.out && !earlier.out && !before.called) {
      news.push(one === me ? words.youWereSatOut : words.guestWasSatOut({ name }));
    }
    if (earlier && one.help && !earlier.help) news.push(words.hasHelp({ name }));
    return news;
  });
}
