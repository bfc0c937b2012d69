import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/room";
import type { MemberId } from "../../src/games/game.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { showToast } from "../ui/toast.tsx";
import { useReactions } from "./reactions.tsx";

/** Shows a toast for changes in the room that nothing else on the screen would reveal. */
export function useNews(visit: Visit, ui: GameUi | undefined): void {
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
  const memberNow = (id: MemberId | null) => after.members.find((member) => member.id === id);
  // A host who leaves a game has a notice of their own, which stays.
  if (after.notice && !before.notice) return [];

  const news: ComponentChildren[] = [];
  for (const member of before.members) {
    const now = memberNow(member.id);
    if (member.bot || member.left || member.removed) continue;
    const seat = memberNow(member.claims ?? null);
    if (!now && seat?.present) news.push(words.hasSeatBack(seat));
    else if (now?.removed) news.push((now.guestOf ? words.isGone : words.wasRemoved)(now));
    else if (now?.left) news.push(words.hasLeft(now));
    // A member with no seat just disappears from the list. So do those long away when a game is cleared, which is no
    // news.
    else if (!now && (member.present || before.phase === after.phase)) news.push(words.isGone(member));
  }

  const host = memberNow(after.host);
  if (host && before.phase === "playing" && after.phase === "lobby") {
    news.push(host.id === you ? words.youEndedGame : words.endedGame(host));
  }
  if (host && host.id !== before.host) news.push(host.id === you ? words.youAreHost : words.isHost(host));
  // After a reconnection there may be more than a toast can hold.
  return news.slice(-3);
}
