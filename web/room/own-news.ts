// What was done to those at this device, by someone else. It may have happened while the page was closed.
import { useLayoutEffect } from "preact/hooks";
import type { MemberView } from "../../src/protocol/server-messages.ts";
import { deviceStore } from "../device/storage.ts";
import type { Session } from "../session/session.ts";

/** Who was at this device when it last heard from its room, its owner first. */
export interface LastSeen {
  token: string;
  mine: Pick<MemberView, "id" | "name" | "mark" | "out" | "claims" | "help">[];
  /** One of them was being called, or names were hidden. Either explains a change by itself. */
  called: boolean;
  namesHidden: boolean;
}

export function useOwnNews(session: Session, token: string): void {
  useLayoutEffect(
    () =>
      session.subscribe((message) => {
        const room = message.type === "update" && message.room;
        if (!room) return;
        const you = session.you.value;
        const mine = room.members
          .filter(({ id, guestOf }) => id === you || guestOf === you)
          .map(({ id, name, mark, out, claims, help }) => ({
            id,
            name,
            out,
            ...(mark && { mark }),
            ...(claims && { claims }),
            ...(help && { help }),
          }));
        const called = mine.some(({ id }) => id === room.call?.member);
        const now: LastSeen = { token, mine, called, namesHidden: Boolean(room.presenter?.namesHidden) };
        const before = deviceStore.read("last-seen") as LastSeen | undefined;
        if (JSON.stringify(before) === JSON.stringify(now)) return;
        deviceStore.write("last-seen", now);
        if (before?.token !== token || session.isAsking()) return;
        import("./follow-own-news.ts").then(
          ({ followOwnNews }) => followOwnNews(before, now, room),
          () => undefined,
        );
      }),
    [],
  );
}
