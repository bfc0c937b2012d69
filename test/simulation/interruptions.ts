// What simulated members do about claims, pauses and calls. Messages at random would seldom get far with them.
import { pick } from "../../src/games/random.ts";

/** Something that a member might well say just now, and who. There may be nothing. */
export function interruption({ room, game }, now, random) {
  const awaited = room.call?.member ?? game?.active ?? room.host;
  const people = room.members.filter(({ bot, guestOf, removed }) => !bot && !guestOf && !removed);
  const [present, absent] = [true, false].map((wanted) => people.filter((person) => person.present === wanted));
  const unseated = present.filter(({ id }) => !room.seats.includes(id));

  const choices = [];
  for (const { id, claims } of people.filter((person) => person.claims)) {
    const answer =
      random() < 0.5 ? { type: "give-seat", member: claims, to: id } : { type: "decline-claim", member: id };
    choices.push([room.host, answer]);
  }
  if (unseated.length > 0 && absent.length > 0) {
    choices.push([pick(unseated, random).id, { type: "claim", member: pick(absent, random).id }]);
  }
  if (room.phase === "playing" && (game.pausedBy || random() < 0.05)) {
    choices.push([room.host, { type: "pause", paused: !game.pausedBy }]);
  }
  if (room.call) choices.push([deviceOf(room, awaited), { type: "answer" }]);
  else if (now >= (game?.callableAt ?? room.callableAt) - (random() < 0.15 ? 60_000 : 20_000)) {
    choices.push([pick(present, random).id, { type: "call", member: awaited }]);
  }
  return choices.length > 0 ? pick(choices, random) : [];
}

export function deviceOf({ members }, id) {
  return members.find((member) => member.id === id)?.guestOf ?? id;
}

/** Whether or not they are the sender's to send. */
export function anyInterruptions({ members }, member, random) {
  return [
    { type: "claim", member: random() < 0.2 ? null : member },
    { type: "give-seat", member, to: pick(members, random).id },
    { type: "decline-claim", member },
    { type: "pause", paused: random() < 0.5 },
    { type: "call", member },
    { type: "answer" },
  ];
}
