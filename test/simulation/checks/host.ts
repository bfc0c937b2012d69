import { callersOf, unansweredIn } from "./holdup.ts";
import { must } from "./must.ts";

export function checkHost(step) {
  const { deed, before, after, attendance } = step;
  const [was, is] = [before.room.host, after.room.host];
  const type = deed.refused ? null : deed.message?.type;
  const firstPresent = after.room.members.find(({ bot, present, guestOf }) => present && !bot && !guestOf)?.id ?? null;
  const holdsTheRole = (id) => id !== null && attendance.absence(id) < 120_000;

  must(firstPresent === null || holdsTheRole(is), "someone is host if anyone is present");
  must(!is || attendance.deviceOf(is) === is, "a guest is never host");
  if (type === "make-host") must(is === deed.message.member, "the host can hand the role over");
  else if (type === "give-seat" && deed.message.to === was)
    must(is === deed.message.member, "a host takes the role to their seat");
  else if (was && unansweredIn(step) === was)
    must(is === firstToPlay(after.room), "a host who does not answer loses the role");
  else if (deed.founds) must(is === deed.from, "the room's maker is host on first joining");
  else if (holdsTheRole(was)) must(is === was, "a host keeps the role for 2 minutes after a drop");
  else if (is !== was) must(is === firstPresent, "the role passes to the earliest-joined person present");

  const { notice, phase } = after.room;
  must(!notice || (notice.member !== is && phase === "table"), "the host's leaving is told of only while it is news");

  if (before.room.phase !== "playing" || type === "to-lobby" || after.room.hitMoveLimit) return;
  const hostLeft = type === "leave" && deed.from === was;
  must((after.room.phase === "table") === hostLeft, "a game is cut short by the host's leaving, and by no drop");
  must(!hostLeft || after.room.notice?.member === was, "everyone is told that the host left");
}

function firstToPlay(room) {
  const devices = callersOf({ ...room, seats: [] }, null);
  return room.members.find(({ id }) => devices.includes(id))?.id;
}
