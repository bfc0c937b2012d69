// Who may ask for a seat, and what moves when it is given. What each device then sees is checked with all other traffic.
import { deviceOf } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkClaims({ deed, before, after, sockets }) {
  const message = deed.refused ? undefined : deed.message;
  if (
    deed.message?.type === "claim" &&
    deed.message.member &&
    !["too-fast", "too-many-guests"].includes(deed.refused)
  ) {
    must(mayClaim(before.room, deed.from, deed.message.member) === !deed.refused, WHO_MAY);
  }
  for (const { id, claims } of after.room.members) {
    let asked = find(before.room, id)?.claims;
    if (message?.type === "claim" && deed.from === id) asked = message.member;
    if (message?.type === "decline-claim" && message.member === id) asked = null;
    const stands = asked && mayClaim(after.room, id, asked) && guestsOf(after.room, id, asked) <= 7;
    must(claims === (stands ? asked : undefined), "a claim stands until it is answered, or could no longer be made");
  }

  if (message?.type !== "give-seat") return;
  const { member, to } = message;
  must(find(before.room, to)?.claims === member, "a seat is given only to someone who claims it");
  const [was, is] = [find(before.room, member), find(after.room, member)];
  must(is.present && is.name === was.name && !find(after.room, to), "a seat keeps its name, and the spare entry goes");
  must(guestsOf(after.room, member) >= guestsOf(before.room, member, to), "guests go with the seat");
  must(!sockets.some(({ you }) => you === to), "each of the claimant's tabs is told who it now is");
}

const WHO_MAY = "someone with no seat may claim an absent person's, and nobody may claim any other";

const find = ({ members }, id) => members.find((member) => member.id === id);

function mayClaim(room, claimant, id) {
  const seat = find(room, id);
  const isFree = seat !== undefined && !seat.present && !seat.removed && !seat.guestOf;
  const isSeated = room.seats.some((one) => deviceOf(room, one) === claimant && !find(room, one).removed);
  return isFree && !isSeated && find(room, claimant).present;
}

function guestsOf({ members }, ...owners) {
  return members.filter(({ guestOf, removed }) => owners.includes(guestOf) && !removed).length;
}
