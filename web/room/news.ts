import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/room";
import type { MemberId } from "../../src/games/game.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Visit } from "../session/visit.ts";
import type { RoomUi } from "../table/modes/mode.ts";
import { showToast } from "../ui/toast.tsx";
import { useReactions } from "./reactions.tsx";

/** Shows a toast for changes in the room that nothing else on the screen would reveal. */
export function useNews(visit: Visit, ui: RoomUi | undefined): void {
  const { session, room, me, viewpoint } = visit;
  useReactions(visit);
  const before = useRef(room);
  useEffect(() => {
    const news = newsBetween(before.current, room, me?.id);
    before.current = room;
    if (news.length) showToast(news.map((sentence) => [sentence, " "]));
  }, [room]);

  const frame = session.frame.value;
  useEffect(() => {
    const timeout = frame && ui?.describeTimeout?.(frame, viewpoint);
    if (timeout) showToast(timeout);
  }, [frame]);
}

export function newsBetween(before: RoomView, after: RoomView, you?: MemberId): ComponentChildren[] {
  const everyone = [...after.members, ...(after.former ?? [])];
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
