import { expect, test } from "vitest";
import { legalMoves } from "../../src/games/matchstix/moves.ts";
import { Party, SECOND } from "./party.ts";

/** It is Ben's turn, with 30 seconds, and he has laid a stick. */
function laid() {
  const party = new Party(["Ann", "Ben"], { game: "matchstix" });
  party.deal({ version: "standard", clock: 30, youngest: party.ids.Ben });
  const [move, other] = legalMoves(party.game.sticks);
  const prepare = (move, who = "Ben", turn = party.game.turn) => party.try(who, "prepare-move", { turn, move });
  const moves = () => party.events.filter(({ type }) => type === "moved");
  party.wait(10 * SECOND);
  const before = party.game;
  expect(prepare(move)).toBeUndefined();
  return { party, before, move, other, prepare, moves };
}

test("the move that was prepared last is played as the player's own when time runs out, and only then", () => {
  const { party, other, prepare, moves } = laid();
  prepare(other);
  party.wait(20 * SECOND - 1);
  expect(moves()).toEqual([]);
  party.wait(1 + 60 * SECOND);
  expect(moves()).toMatchObject([{ ...other, member: party.ids.Ben, auto: false }, { auto: true }, { auto: true }]);
});

test("it gains no time, and nobody is told of it", () => {
  const { party, before } = laid();
  expect([party.game, party.sent.at(-1)]).toEqual([before, null]);
});

test("it is played though the player's connection has just gone, or the server has restarted", () => {
  for (const mishap of [(party) => party.drop("Ben"), (party) => party.outage(SECOND).join("Ben")]) {
    const { party, move, moves } = laid();
    mishap(party.wait(15 * SECOND));
    party.wait(20 * SECOND);
    expect(moves()).toMatchObject([{ ...move, auto: false }]);
  }
});

test("it is played in place of a skip, for a phone that has gone to sleep", () => {
  const { party, move, moves } = laid();
  party.drop("Ben").wait(29 * SECOND);
  expect([party.game.status, moves()]).toEqual(["waiting", []]);
  expect([party.wait(SECOND).active, moves()]).toMatchObject(["Ann", [move]]);
});

test("one that was taken back is not played", () => {
  const { party, prepare, moves } = laid();
  prepare(null);
  party.wait(20 * SECOND);
  expect(moves()).toMatchObject([{ auto: true }]);
});

test("it is refused as a move would be, and the one before stands", () => {
  const { party, move, other, prepare, moves } = laid();
  const reasons = [
    prepare(other, "Ann"),
    prepare(other, "Ben", party.game.turn - 1),
    prepare({ ...move, to: move.from }),
  ];
  expect(reasons).toEqual(["not-your-turn", "stale", "illegal-move"]);
  party.wait(20 * SECOND);
  expect(moves()).toMatchObject([move]);
});
