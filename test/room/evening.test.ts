import { describe, expect, test } from "vitest";
import { lastGameMessage } from "../../src/room/results.ts";
import { MINUTE, Party } from "./party.ts";

const EASY = { level: "easy", clock: "off" };

/** Plays a game of ten pairs, in which each takes their share in one turn. A bot gets no turn, so it must sit last. */
function play(party, shares) {
  party.deal(EASY, Object.keys(shares)[0]);
  for (const [who, pairs] of Object.entries(shares)) {
    while (party.active !== who) party.passTurn();
    for (let pair = 0; pair < pairs; pair++) party.match();
  }
  expect(party.view.phase).toBe("over");
  return party;
}

/** Name, points and wins. */
const standings = ({ view }) => view.evening.standings.map(({ name, points, wins }) => `${name} ${points} ${wins}`);
const gains = (party) =>
  Object.entries(party.view.lastGame.gained).map(([id, points]) => `${party.who(id)} +${points}`);

describe("the evening's sums", () => {
  test("a game gives 1 point, and 1 for each player placed below, and a tie is below nobody", () => {
    const party = new Party(["Ann", "Ben", "Cy", "Di"]);
    expect(party.view.evening).toEqual({ games: 0, standings: [] });
    play(party, { Ann: 1, Ben: 4, Cy: 2, Di: 3 });
    expect(standings(party)).toEqual(["Ben 4 1", "Di 3 0", "Cy 2 0", "Ann 1 0"]);
    play(party, { Di: 1, Ann: 4, Ben: 1, Cy: 4 });
    // Cy and Ben have 5 points and a win each, and Ben was ahead before. Ann's win puts her above Di.
    expect(standings(party)).toEqual(["Ben 5 1", "Cy 5 1", "Ann 4 1", "Di 4 0"]);
    expect(gains(party)).toEqual(["Ben +1", "Cy +3", "Ann +3", "Di +1"]);
    expect(party.view.evening.games).toBe(2);
    expect(party.view.evening.standings[0]).toEqual({ member: party.ids.Ben, name: "Ben", points: 5, wins: 1 });
  });

  test("bots and guests score like anyone, and keep their points and names once they are taken away", () => {
    const party = new Party(["Ann"]).bring("Ann", "Kit").do("Ann", "add-bot", { level: "easy" });
    const bot = party.view.members.at(-1);
    play(party, { Ann: 3, Kit: 7 }).do("Ann", "to-lobby");
    party.do("Ann", "rename", { member: party.ids.Kit, name: "Kitty" });
    party.do("Ann", "remove", { member: party.ids.Kit }).do("Ann", "remove", { member: bot.id });
    expect(standings(party)).toEqual(["Kitty 3 1", "Ann 2 0", `${bot.name} 1 0`]);
  });

  test("a leaver is placed by the score that they left with, and one who misses a game gains nothing by it", () => {
    const party = new Party().deal(EASY, "Ben");
    for (let pair = 0; pair < 6; pair++) party.match();
    party.do("Ben", "leave").finish();
    expect(standings(party)).toEqual(["Ben 3 1", "Cy 2 0", "Ann 1 0"]);
    play(party, { Ann: 10 });
    expect(standings(party)).toEqual(["Ben 3 1", "Ann 3 1", "Cy 3 0"]);
    expect(gains(party)).toEqual(["Ann +2", "Cy +1"]);
  });

  test("the guests of someone whom the host removes go from the standings too", () => {
    const party = play(new Party(["Ann", "Ben"]).bring("Ben", "Kit"), { Ann: 3, Kit: 7 }).do("Ann", "to-lobby");
    party.do("Ann", "remove", { member: party.ids.Ben });
    expect(standings(party)).toEqual(["Ann 2 0"]);
  });

  test("someone whom the host removes goes from the standings, and counts for nothing in the game that they were in", () => {
    const party = play(new Party(), { Cy: 10 }).deal(EASY, "Ann");
    party.do("Ann", "remove", { member: party.ids.Cy }).finish();
    expect(standings(party)).toEqual(["Ann 3 1", "Ben 2 0"]);
  });

  test("a seat that moves to another phone keeps its points, and gains those won under the spare name", () => {
    const party = play(new Party(["Ann", "Ben"]), { Ben: 10 });
    party.do("Ben", "sit-out", { member: party.ids.Ben, out: true }).drop("Ben").wait(MINUTE);
    party.join("Spare", "Ben");
    play(party, { Spare: 10 }).do("Ann", "to-lobby");
    expect(standings(party)).toEqual(["Ben 2 1", "Ben 2 2 1", "Ann 2 0"]);
    party.do("Spare", "claim", { member: party.ids.Ben });
    party.do("Ann", "give-seat", { member: party.ids.Ben, to: party.ids.Spare });
    expect(standings(party)).toEqual(["Ben 4 2", "Ann 2 0"]);
  });

  test("an abandoned game, a game played alone and a restart add nothing", () => {
    const party = play(new Party(["Ann", "Ben"]), { Ann: 10 });
    const { evening, lastGame } = party.view;
    party.wait(1000).deal(EASY, "Ben").match().do("Ann", "to-lobby");
    party.deal().match().do("Ann", "leave");
    expect(party.view).toMatchObject({ evening, lastGame });

    party.deal().finish().outage(MINUTE).join("Ben");
    expect(party.view).toMatchObject({ phase: "over", evening });
    expect(gains(party)).toEqual([]);
  });

  test("a game that the clock finishes counts, once", () => {
    const party = new Party(["Ann", "Ben"]).deal({ level: "easy" }, "Ann");
    for (let pair = 0; pair < 9; pair++) party.match();
    party.wait(5 * MINUTE).do("Ann", "lock", { locked: true });
    expect(standings(party)).toEqual(["Ann 2 1", "Ben 1 0"]);
  });
});

test("the host crowns the winner between games, and the points stand until they start afresh", () => {
  const party = new Party(["Ann", "Ben"]);
  expect(party.try("Ann", "crown", { crowned: true })).toBe("no-standings");
  play(party, { Ben: 10 });
  expect([party.try("Ben", "crown", { crowned: true }), party.try("Ben", "start-afresh")]).toEqual([
    "not-host",
    "not-host",
  ]);
  expect(party.do("Ann", "crown", { crowned: true }).view.crowned).toBe(true);

  expect(party.deal().view.crowned).toBeUndefined();
  expect(standings(party)).toEqual(["Ben 2 1", "Ann 1 0"]);
  expect([party.try("Ann", "crown", { crowned: true }), party.try("Ann", "start-afresh")]).toEqual([
    "wrong-phase",
    "wrong-phase",
  ]);

  party.finish().do("Ann", "crown", { crowned: true }).do("Ann", "start-afresh");
  expect([party.view.evening, party.view.crowned, gains(party)]).toEqual([{ games: 0, standings: [] }, undefined, []]);
  expect(standings(play(party, { Ann: 10 }))).toEqual(["Ann 2 1", "Ben 1 0"]);
});

test("anyone can ask for another game at the final count, and a second tap is the same as one", () => {
  const party = new Party(["Ann", "Ben"]);
  expect(party.deal().try("Ben", "again")).toBe("wrong-phase");
  party.finish().join("Cy");
  party.do("Cy", "again").do("Ben", "again").do("Ben", "again");
  expect(party.view.again).toEqual([party.ids.Cy, party.ids.Ben]);
  expect(party.deal().finish().view.again).toBeUndefined();
});

test("a race counts like any game, whether the host ends it or it runs out of time", () => {
  const party = new Party().race();
  const flip = (who, card) => party.do(who, "move", { turn: party.boardOf(who).turn, move: { card } });
  const { cards } = party.boardOf("Ben").state;
  for (const card of [0, cards.lastIndexOf(cards[0])]) flip("Ben", card);
  expect(standings(flip("Ann", 0).do("Ann", "end-race"))).toEqual(["Ben 2 1", "Ann 1 0"]);

  const recordOf = (viewer) => lastGameMessage(party.race().room, viewer, party.now).record;
  expect(recordOf(party.ids.Ben).players).toMatchObject([{ name: "Ben" }]);
  expect(lastGameMessage(party.room, null, party.now).record).toBeNull();
  expect(standings(flip("Cy", 0).wait(11 * MINUTE))).toEqual(["Ben 2 1", "Cy 1 1", "Ann 1 0"]);
});
