// What the live room passes on, and what it keeps in a row of its own.
import { expect, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { Server } from "./server.ts";

const tokenOf = (index) => `secret-token-${1000 + index}`;
const CLAP = { type: "react", reaction: "clap" };

function roomOf(count) {
  const server = new Server("match-maker", tokenOf(0), seeded(1));
  const join = (index) => server.connect({ type: "join", token: tokenOf(index), name: `Player ${index}` }).socket;
  const people = Array.from({ length: count }, (_, index) => join(index));
  const tv = server.connect({ type: "watch" }).socket;
  const say = (socket, message) => server.receive(socket, message)?.reason;

  function deal() {
    server.now += 1000;
    say(people[0], { type: "start" });
    say(people[0], { type: "deal", options: { level: "tiny", clock: "off" } });
    return server.room.stage.startedAt;
  }

  function finish() {
    const { cards, seats, activeSeat } = server.room.stage.state;
    const player = people.find(({ you }) => you === seats[activeSeat]);
    const inPairs = [...cards.keys()].sort((one, other) => cards[one].localeCompare(cards[other]));
    for (const card of inPairs) say(player, { type: "move", turn: server.room.turn, move: { card } });
  }

  function lastGame(socket) {
    // With no `done`, since the simulated server expects one answer to a message that asks for it.
    socket.note.features = [];
    server.hibernate();
    say(socket, { type: "sync", lastGame: true });
    return socket.answers.find(({ type }) => type === "last-game");
  }
  return { server, people, tv, join, say, deal, finish, lastGame };
}

test("a reaction reaches everyone and writes no row, even when it wakes the room", () => {
  const { server, people, tv, say } = roomOf(2);
  const rows = server.rowsWritten;
  server.hibernate();
  expect(say(people[1], CLAP)).toBeUndefined();
  for (const { reactions } of [...people, tv])
    expect(reactions).toEqual([{ type: "reaction", member: people[1].you, reaction: "clap" }]);
  expect(server.rowsWritten).toBe(rows);
});

test("free text, a watcher's reaction, and any while the host has them off are refused", () => {
  const { people, tv, say } = roomOf(2);
  const [host, other] = people;
  expect([say(other, { type: "react", reaction: "hello" }), say(tv, CLAP)]).toEqual(["bad-message", "not-joined"]);
  expect(say(other, { type: "allow-reactions", allowed: false })).toBe("not-host");
  say(host, { type: "allow-reactions", allowed: false });
  expect([say(other, CLAP), JSON.parse(tv.picture.room).reactionsOff, tv.reactions]).toEqual([
    "reactions-off",
    true,
    [],
  ]);
  say(host, { type: "allow-reactions", allowed: true });
  expect(say(other, CLAP)).toBeUndefined();
});

test("one busy thumb leaves room for the others, and a full house gets 4 a second onto a screen", () => {
  const { server, people, tv, say } = roomOf(LIMITS.people);
  const answers = Array.from({ length: 30 }, () => say(people[0], CLAP));
  expect([answers.at(-1), tv.reactions.length, say(people[1], CLAP)]).toEqual(["too-fast", 6, undefined]);
  for (let second = 0; second <= 10; second++) {
    for (const person of people) say(person, CLAP);
    server.now += 1000;
  }
  expect(tv.reactions).toHaveLength(16 + 10 * 4);
});

test("the last finished game is in everyone's reach until the next one ends, and in no move's row", () => {
  const { server, people, tv, join, say, deal, finish, lastGame } = roomOf(2);
  expect(lastGame(tv)).toBeUndefined();
  const startedAt = deal();
  finish();
  const first = lastGame(tv);
  expect(first).toMatchObject({ view: JSON.parse(tv.picture.game), record: { startedAt } });

  say(people[0], { type: "to-lobby" });
  expect(say(people[0], { type: "get-record" })).toBe("wrong-phase");
  expect(JSON.stringify(server.room)).not.toContain(first.record.record.pictures[0]);
  deal();
  say(people[0], { type: "to-lobby" });
  say(people[0], { type: "choose-game", game: "matchstix" });
  expect(lastGame(people[1])).toEqual(first);
  say(people[0], { type: "choose-game", game: "match-maker" });

  server.restart();
  people.splice(0, 2, join(0), join(1));
  const next = deal();
  const latecomer = join(2);
  expect(lastGame(latecomer)).toEqual(first);
  say(people[0], { type: "rename", member: people[1].you, name: "Polite" });
  expect(JSON.stringify(lastGame(latecomer))).not.toMatch(/Player 1|secret-token/);
  finish();
  expect(lastGame(latecomer).view.startedAt).toBe(next);
});
