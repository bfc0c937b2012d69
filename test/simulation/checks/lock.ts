// A lock locks.
import { must } from "./must.ts";

export function checkLock({ deed, before, after, sockets, knockers, attendance }, { passes }) {
  const { type, token, pass } = deed.message ?? {};
  if (type === "dismiss-watchers" && !deed.refused) {
    passes.clear();
    must(
      sockets.every(({ you }) => you !== null),
      "watchers who are sent away are gone",
    );
  }
  if (before.room.locked && type === "watch") {
    must(
      passes.has(pass) === (deed.refused !== "locked"),
      "a locked room lets in the screens that were in, and no other",
    );
  }
  if (before.room.locked && type === "join" && !deed.refused) {
    const [only, ...others] = before.room.members.filter(({ id }) => attendance.tokenOf(id));
    const recovers = others.length === 0 && only?.id === deed.from && !only.present && !after.room.owner;
    must(attendance.seatOf(token) || token === attendance.ownerToken || recovers, "a locked room lets in nobody new");
  }
  if (deed.admitted !== undefined) {
    must([before.room.host, before.room.owner].includes(deed.from), "only a host answers the door");
  }
  for (const socket of sockets) if (socket.pass) passes.add(socket.pass);
  const isTold = ({ picture, reactions, lifts }) => Object.keys(picture).length + reactions.length + lifts.length > 0;
  must(!knockers.some(isTold), "someone at the door is told nothing of the room");
}
