// The room stays its owner's.
import { isDeepStrictEqual } from "node:util";
import { attending, playersIn } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkHost(step) {
  const { deed, before, after, attendance, sockets } = step;
  const type = deed.refused ? null : deed.message?.type;
  const { host, owner, notice, phase } = after.room;
  const members = attending(after.room);
  const able = members.filter(
    ({ id, bot, present, guestOf }) => present && !bot && !guestOf && !attendance.missedCall(id),
  );
  const isAble = (id) => able.some((member) => member.id === id);

  if (deed.message?.token === attendance.ownerToken && !["bad-name", "already-seated"].includes(deed.refused)) {
    must(!deed.refused && owner === deed.from, "the owner's own device always has the room back");
  }
  if (deed.byOwner && type === "make-host") attendance.makeOwner(deed.message.member);
  if (deed.byOwner && type === "leave") attendance.ownerToken = null;
  if (attendance.ownerToken === null && isAble(owner)) attendance.makeOwner(owner);
  const owners = members.find(({ id }) => attendance.tokenOf(id) === attendance.ownerToken)?.id ?? null;
  must(owner === owners, "a room has a new owner only when its owner hands it over or leaves");
  must(!isAble(owner) || host === owner, "an owner who is here is host");
  must(able.length === 0 || isAble(host), "someone who is here and has missed no call stands in at once");
  if (type === "make-host") must(host === deed.message.member, "the host can hand the role over");
  must(
    !notice || (notice.member !== owner && phase === "table"),
    "the host's leaving is told of only while it is news",
  );
  const choices = sockets.filter(({ note }) => note?.choosing).length;
  must(
    choices <= (["table", "over"].includes(phase) ? 1 : 0),
    "one deal at most is being chosen, and only between games",
  );
  if (type && deed.kind === "message" && !deed.byOwner) checkNothingIsLost(step, type);

  if (before.room.phase !== "playing" || type === "to-lobby" || after.room.hitMoveLimit) return;
  const ownerLeft = type === "leave" && deed.byOwner;
  must((phase === "table") === ownerLeft, "a game is cut short by the owner's leaving, and by nobody else's");
  must(!ownerLeft || notice?.member === deed.from, "everyone is told that the host left");
}

function checkNothingIsLost({ deed, before, after, attendance }, type) {
  const [was, is] = [before.room, after.room];
  const keepsPoints = was.evening.standings.every(({ member, points }) =>
    is.evening.standings.some((line) => line.member === member && line.points >= points),
  );
  const harms = ({ id, out }) => {
    const earlier = was.members.find((member) => member.id === id);
    return earlier && attendance.deviceOf(id) !== deed.from && out && !earlier.out && type !== "give-seat";
  };
  const isAround = (id) => !was.members.find((member) => member.id === id).bot && attendance.absence(id) < 300_000;
  const endsGame =
    was.phase === "playing" && (type === "end-race" || (type === "to-lobby" && playersIn(before).some(isAround)));
  const removes = type === "remove" && attendance.isRemoved(deed.message.member);
  const keepsDeck = type === "choose-game" || was.drawing || isDeepStrictEqual(was.deck, is.deck);
  must(
    keepsPoints && keepsDeck && !endsGame && !removes && !is.members.some(harms),
    "only the owner does what cannot be undone",
  );
}
