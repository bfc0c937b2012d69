import { expect, test } from "vitest";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { playWithBots } from "../play.ts";

const game = { options: { level: "easy" }, levels: ["easy", "medium", "hard"], seed: 3, skips: 0.1, timeouts: 0.1 };
const { seats, steps, state } = playWithBots(matchMaker, game);
const record = matchMaker.record(state);

test("a record replays every step of its game, skips and the clock's flips too", () => {
  expect(record.log).toMatch(/-.*!|!.*-/);
  expect(matchMaker.replay(record, seats)).toEqual(steps);
});

test.each([
  ["stops short of the last pair", { log: record.log.slice(0, -1) }],
  ["goes on after the last pair", { log: `${record.log}-` }],
  ["flips one card twice in a turn", { log: `aa${record.log}` }],
  ["flips a card beyond the board", { log: `V${record.log}` }],
  ["has more flips than a room allows", { log: "a-".repeat(5001) + record.log }],
  ["starts from a seat that is not there", { firstSeat: 3 }],
  ["has too few cards for its level", { options: { level: "hard" } }],
  ["has a card with no picture", { pictures: record.pictures.slice(1) }],
  ["has four cards of one picture", { pictures: record.pictures.with(0, record.pictures[1]) }],
])("a record that %s is not a game", (_, change) => {
  expect(matchMaker.replay({ ...record, ...change }, seats)).toBeNull();
});
