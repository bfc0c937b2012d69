// What simulated members do about claims, pauses and calls. Messages at random would seldom get far with them.
import { pick } from "../../src/games/random.ts";

/** Something that a member might well say just now, and who. There may be nothing. */
export function interruption({ room, game }, now, random) {
  const awaited = room.call?.member ?? game?.active ?? room.host;
  const people = [...room.members, ...(room.former ?? [])].filter(({ bot }) => !bot);
  const [present, absent] = [true, false].map((wanted) => people.filter((person) => person.present === wanted));
  const unseated = present.filter(({ id }) => room.phase !== "playing" || !room.seats.includes(id));

  const choices = [];
  for (const { id, claims } of people.filter((person) => person.claims)) {
    const answer =
      random() < 0.5 ? { type: "give-seat", member: claims, to: id } : { type: "decline-claim", member: id };
    choices.push([room.host, answer]);
  }
  if (unseated.length > 0 && absent.length > 0) {
    const { id, guestOf } = pick(unseated, random);
    choices.push([guestOf ?? id, { type: "claim", member: pick(absent, random).id, guest: guestOf && id }]);
    if (room.former)
      choices.push([guestOf ?? id, { type: "claim", member: pick(room.former, random).id, guest: guestOf && id }]);
  }
  if (room.phase === "playing" && (game.pausedBy || random() < 0.05)) {
    choices.push([room.host, { type: "pause", paused: !game.pausedBy }]);
  }
  if (room.call) choices.push([deviceOf(room, awaited), { type: "answer" }]);
  else if (now >= (game?.callableAt ?? room.callableAt) - (random() < 0.15 ? 60_000 : 20_000)) {
    choices.push([deviceOf(room, pick(present, random).id), { type: "call", member: awaited }]);
  }
  return choices.length > 0 ? pick(choices, random) : [];
}

/** The list, and a presenter as someone on it who sits out. */
export function attending({ members, presenter, owner }) {
  return presenter ? [{ id: owner, present: presenter.present, out: true }, ...members] : members;
}

export function deviceOf({ members }, id) {
  return members.find((member) => member.id === id)?.guestOf ?? id;
}

/** Whether or not they are the sender's to send. */
export function anyInterruptions({ members }, member, random) {
  return [
    { type: "claim", member: random() < 0.2 ? null : member },
    { type: "give-seat", member, to: members[0] ? pick(members, random).id : member },
    { type: "decline-claim", member },
    { type: "pause", paused: random() < 0.5 },
    { type: "call", member },
    { type: "answer" },
  ];
}

/** Everyone who plays in the game on the table. */
export const playersIn = ({ room, game }) => room.seats.flatMap((seat) => game.teams?.[seat] ?? seat);

/** Those, and the seats' own members. */
export const namedInGame = (views) => [...views.room.seats, ...playersIn(views)];

/** The devices on which someone plays who does not sit out. */
export function playingDevices(views) {
  const players = views.room.members.filter(({ id }) => playersIn(views).includes(id));
  const isThere = ({ bot, out, guestOf, left, removed }) => !bot && !out && !(guestOf && left && removed);
  return players.filter(isThere).map(({ id, guestOf }) => guestOf ?? id);
}
