import type { RoomView } from "../../src/protocol/server-messages.ts";

/** Arriving, dealing and playing make no news, so most screens never fetch its words. */
export function mayBeNews(before: RoomView, after: RoomView): boolean {
  const standing = ({ host, owner, members }: RoomView) =>
    `${[host, owner, members.slice(0, before.members.length).map((one) => [one.id, one.left, one.removed, one.sameAs])]}`;
  return standing(before) !== standing(after) || (before.phase === "playing" && after.phase === "lobby");
}
