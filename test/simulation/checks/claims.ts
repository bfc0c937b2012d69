// Who may ask for a seat, and what moves when it is given. What each device then sees is checked with all other traffic.
import { deviceOf, namedInGame } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkClaims({ deed, before, after, sockets, attendance }) {
  const message = deed.refused ? undefined : deed.message;
  const claimant = deed.message?.guest ?? deed.from;
  const isJudged =
    deed.message?.type === "claim" && deed.message.member && !["too-fast", "too-many-guests"].includes(deed.refused);
  if (isJudged && attendance.deviceOf(claimant) === deed.from) {
    must(mayClaim(before, claimant, deed.message.member, attendance) === !deed.refused, WHO_MAY);
  }
  for (const { id, claims } of after.room.members) {
    let asked = find(before.room, id)?.claims;
    if (message?.type === "claim" && claimant === id) asked = message.member;
    if (message?.type === "decline-claim" && message.member === id) asked = null;
    const stands =
      asked && mayClaim(after, id, asked, attendance) && guestsOf(after.room, deviceOf(after.room, id), asked) <= 7;
    must(claims === (stands ? asked : undefined), "a claim stands until it is answered, or could no longer be made");
    if (asked && message?.type === "deal")
      must(claims === asked, "a deal leaves a claim open, and gives its maker no second seat");
  }

  if (message?.type !== "give-seat") return;
  const { member, to } = message;
  must(find(before.room, to)?.claims === member, "a seat is given only to someone who claims it");
  const [was, is] = [find(before.room, member), find(after.room, member)];
  const spare = find(after.room, to);
  must(
    is.present && is.name === was.name && (!spare || spare.sameAs === member),
    "a seat keeps its name, and the spare entry goes",
  );
  must(!sockets.some(({ you }) => you === to), "each of the claimant's tabs is told who it now is");
}

const WHO_MAY = "someone who is not playing may claim an absent member's place, and nobody may claim any other";

const find = ({ members, former = [] }, id) => [...members, ...former].find((member) => member.id === id);

function mayClaim(views, claimant, id, attendance) {
  const { room } = views;
  const [seat, maker] = [find(room, id), find(room, claimant)];
  if (!maker) return false;
  const isFree = seat !== undefined && !seat.present && !seat.bot && !seat.sameAs && !attendance.isRemoved(id);
  const isSeated =
    room.phase === "playing" && namedInGame(views).some((one) => one === claimant || deviceOf(room, one) === claimant);
  const isOwners = maker.guestOf && id === attendance.seatOf(attendance.ownerToken);
  return isFree && !isSeated && !isOwners && maker.present;
}

function guestsOf({ members, former = [] }, ...holders) {
  return [...members, ...former].filter(({ guestOf, removed }) => holders.includes(guestOf) && !removed).length;
}
