import { expect, test } from "vitest";
import { Party, SECOND } from "./party.ts";

const STANDARD = { version: "standard" };
const matchstixFor = (people) => new Party(people, { game: "matchstix" });

test("the room changes game with nobody rejoining, and each game remembers its own options", () => {
  const party = new Party()
    .deal({ level: "hard" })
    .do("Ann", "to-lobby")
    .do("Ann", "choose-game", { game: "matchstix" });
  expect(party.view.options).toBeNull();
  expect([party.deal(STANDARD).game.kind, party.seated]).toEqual(["matchstix", ["Ann", "Ben", "Cy"]]);
  expect(party.do("Ann", "to-lobby").do("Ann", "choose-game", { game: "match-maker" }).view.options).toEqual({
    level: "hard",
  });
});

test("with more candidates than seats, people come before bots, and then whoever has waited most games", () => {
  const party = matchstixFor(["A"]).do("A", "add-bot", { level: "easy" });
  for (const who of "BCDEFGH") party.join(who);
  const deals = [1, 2, 3].map(() => party.deal(STANDARD).seated.join(""));
  expect(deals).toEqual(["ABCDEF", "ABCDGH", "ABCDEF"]);
});

test("when seats are short, those present come before those who are away, however long they have waited", () => {
  const party = matchstixFor([..."ABCDEFGH"])
    .deal(STANDARD)
    .drop("B", "C", "G")
    .wait(10 * SECOND);
  expect(party.deal(STANDARD).seated.join("")).toBe("ADEFGH");
  party.join("I");
  expect(party.deal(STANDARD).seated.join("")).toBe("ADEFHI");
});

test("Standard refuses a deal for one, and Solitary seats the host alone", () => {
  expect(matchstixFor(["Ann"]).do("Ann", "start").try("Ann", "deal", { options: STANDARD })).toBe("too-few-players");
  const party = matchstixFor(["Ann", "Ben"]);
  expect(party.do("Ann", "make-host", { member: party.ids.Ben }).deal({ version: "solitary" }).seated).toEqual(["Ben"]);
});

test("each seat is sent its own hand, and everyone else none", () => {
  const party = matchstixFor(["Ann", "Ben"]).deal(STANDARD);
  const handsShown = (text) => JSON.parse(text).game.hands.map(({ cards }) => cards?.length);
  const { everyone, byPerson } = party.sent.at(-1);
  expect([everyone, ...byPerson.values()].map(handsShown)).toEqual([
    [undefined, undefined],
    [5, undefined],
    [undefined, 5],
  ]);
  party.join("Late");
  expect(party.seenBy("Late").game).toEqual(party.game);
});

test("whoever is chosen as the youngest gets a seat and starts, however far back in line", () => {
  const party = matchstixFor([..."ABCDEFGH"]);
  party.deal({ ...STANDARD, youngest: party.ids.H });
  expect([party.seated.join(""), party.active]).toEqual(["ABCDEH", "H"]);
});

test("in Standard, someone who is gone draws a card for each skipped turn", () => {
  const party = matchstixFor(["Ann", "Ben"]);
  party.deal({ ...STANDARD, youngest: party.ids.Ben }).do("Ben", "leave");
  expect([party.active, party.game.hands.map(({ count }) => count)]).toEqual(["Ann", [5, 6]]);
});

test("the clock makes a move when it runs out, and a score sheet shows for 8 seconds between rounds", () => {
  const party = matchstixFor(["Ann", "Ben"]).deal({ ...STANDARD, rounds: 2, clock: 30 });
  while (party.game.status === "playing") party.wait(30 * SECOND);
  expect(party.events.filter(({ type, auto }) => type === "moved" && !auto)).toEqual([]);
  expect(party.game).toMatchObject({
    status: "between-rounds",
    active: null,
    round: 1,
    deadline: party.now + 8 * SECOND,
  });
  expect(party.wait(8 * SECOND).game).toMatchObject({ status: "playing", round: 2 });
});
