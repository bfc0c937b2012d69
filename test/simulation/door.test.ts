// A locked room's door, in the live room on the simulator's clock.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { Server } from "./server.ts";

const tokenOf = (name) => `secret-token-of-${name}`;
const FEATURES = ["probe", "done", "door"];

function lockedRoom(...others) {
  const server = new Server("match-maker", tokenOf("Ann"), seeded(1));
  const hello = (who, name = who) => ({ type: "join", token: tokenOf(who), name, features: FEATURES });
  const [ann, ...people] = ["Ann", ...others].map((who) => server.connect(hello(who)).socket);
  const tv = server.connect({ type: "watch" }).socket;
  const say = (socket, message) => server.receive(socket, message)?.code;
  say(ann, { type: "lock", locked: true });

  /** Gives the socket that waits, with the `code` of what it was told. */
  function knock(message) {
    const socket = server.open();
    return Object.assign(socket, { code: say(socket, { ...message, knock: true }) });
  }
  return { server, ann, people, tv, hello, say, knock };
}

test("a locked room lets in no new player and no new screen, and those that were in come back", () => {
  const { server, tv, hello } = lockedRoom("Ben");
  const refusals = [hello("Cy"), { type: "watch" }, { type: "watch", pass: "a guess" }].map(
    (one) => server.connect(one).refusal.reason,
  );
  expect(refusals).toEqual(["locked", "locked", "locked"]);
  server.restart();
  expect([hello("Ben"), { type: "watch", pass: tv.pass }].map((one) => server.connect(one).refusal)).toEqual([
    undefined,
    undefined,
  ]);
});

test("a knock costs no row, shows its maker nothing, and is answered by the host alone, after a sleep too", () => {
  const { server, ann, people, hello, say, knock } = lockedRoom("Ben");
  const rows = server.rowsWritten;
  const [cy, screen, pest] = [knock(hello("Cy")), knock({ type: "watch" }), knock(hello("Pest"))];
  say(ann, { type: "react", reaction: "clap" });
  expect([cy.code, say(cy, { type: "sync" }), server.rowsWritten]).toEqual(["knocked", "not-joined", rows]);
  expect([ann.door.knocks.map(({ name }) => name), people[0].door]).toEqual([["Cy", null, "Pest"], undefined]);
  server.now += 60_000;
  server.hibernate();

  const [first, second, third] = ann.door.knocks.map(({ id }) => id);
  expect([say(people[0], { type: "admit", knock: first }), cy.picture, cy.reactions]).toEqual(["not-host", {}, []]);
  for (const id of [first, second]) say(ann, { type: "admit", knock: id });
  say(ann, { type: "turn-away", knock: third });
  expect([cy.you, screen.you, pest.closeCode]).toEqual(["m3", null, 4001]);
  expect([ann.door, say(ann, { type: "admit", knock: first })]).toEqual([
    { type: "door", watchers: 2, knocks: [] },
    "no-such-knock",
  ]);
});

test("one tap lets a new phone in and gives it its seat", () => {
  const { server, ann, people, hello, say, knock } = lockedRoom("Ben");
  server.close(people);
  server.now += 10_000;
  const phone = knock(hello("Spare", "ben"));
  const [{ id, namesake }] = ann.door.knocks;
  say(ann, { type: "admit", knock: id, as: namesake });
  expect([phone.you, JSON.parse(phone.picture.room).members.map(({ name }) => name)]).toEqual(["m2", ["Ann", "Ben"]]);
});

test("someone who was removed can knock, and only the owner can let them back", () => {
  const { server, ann, people, hello, say, knock } = lockedRoom("Ben", "Cy");
  say(ann, { type: "remove", member: people[1].you });
  server.close([ann]);
  server.now += 10_000;
  const cy = knock(hello("Cy"));
  const [{ id, removed }] = people[0].door.knocks;
  expect([removed, say(people[0], { type: "admit", knock: id })]).toEqual([true, "only-owner"]);
  say(server.connect(hello("Ann")).socket, { type: "admit", knock: id });
  expect(cy.you).toBe(people[1].you);
});

test("someone who is removed is not sent the update in which they have no name", () => {
  const { ann, people, say } = lockedRoom("Ben");
  const [ben] = people;
  let heard = 0;
  ben.send = () => heard++;
  say(ann, { type: "remove", member: ben.you });
  expect([heard, ben.closeCode]).toEqual([0, 4001]);
});

test("watchers who are sent away cannot come back to a locked room", () => {
  const { server, ann, tv, say } = lockedRoom();
  expect(ann.door.watchers).toBe(1);
  say(ann, { type: "dismiss-watchers" });
  expect([tv.closeCode, ann.door.watchers, server.connect({ type: "watch", pass: tv.pass }).refusal.reason]).toEqual([
    4001,
    0,
    "locked",
  ]);
});

test("a locked room whose only device has died opens to that player's name, until the device is back", () => {
  const { server, ann, hello, say, knock } = lockedRoom();
  server.close([ann]);
  server.now += 119_000;
  const phone = knock(hello("Spare", "Ann"));
  server.now += 1000;
  expect([phone.code, knock(hello("Stranger")).code]).toEqual(["knocked-unheard", "knocked-unheard"]);
  say(phone, { ...hello("Spare", "Ann"), knock: true });
  expect([phone.you, JSON.parse(phone.picture.room).owner]).toEqual([ann.you, null]);
  expect([server.connect(hello("Ann")).socket.you, phone.closeCode]).toEqual([ann.you, 4002]);
  expect(JSON.parse(phone.picture.room).owner).toBeNull();
});

test("a locked room that others can answer for opens to no name", () => {
  const { server, ann, people, hello, knock } = lockedRoom("Ben");
  server.close([ann, ...people]);
  server.now += 3_600_000;
  expect(knock(hello("Spare", "Ann")).code).toBe("knocked-unheard");
});
