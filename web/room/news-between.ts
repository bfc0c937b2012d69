import type { ComponentChildren } from "preact";
import * as words from "#words/news";
import type { MemberId } from "../../src/games/game.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import { toPlayers } from "../ui/players.tsx";

/** What has changed in a room that nothing else on the screen would reveal, a sentence for each thing. */
export default function newsBetween(before: RoomView, after: RoomView, you?: MemberId): ComponentChildren[] {
  const everyone = toPlayers([...after.members, ...(after.former ?? [])]);
  const memberNow = (id?: MemberId | null) => everyone.find((member) => member.id === id);
  // A host who leaves a game has a notice of their own, which stays.
  if (after.notice && !before.notice) return [];

  const news: ComponentChildren[] = [];
  // Someone with no seat and no points just goes from the list, unnamed: they may have been removed for that name.
  for (const member of before.members) {
    const [now, seat] = [memberNow(member.id), memberNow(member.claims)];
    if (member.bot || member.left || member.removed) continue;
    if ((!now || now.sameAs) && seat?.present) news.push(words.hasSeatBack(seat));
    else if (now?.left) news.push((now.removed ? words.isGone : words.hasLeft)(now));
    else if (now?.removed && !memberNow(now.guestOf)?.removed) news.push(words.wasRemoved);
  }

  const host = memberNow(after.host);
  if (host && before.phase === "playing" && after.phase === "lobby") {
    news.push(host.id === you ? words.youEndedGame : words.endedGame(host));
  }
  if (host?.id === after.owner) {
    const isNew = host.id !== before.host || host.id !== before.owner;
    if (isNew) news.push(host.id === you ? words.youAreHost : words.isHost(host));
  } else if (host && host.id !== before.host) news.push(host.id === you ? words.youStandIn : words.standsIn(host));
  // After a reconnection there may be more than a toast can hold.
  return news.slice(-3);
}
