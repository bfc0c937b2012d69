import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { playWithBots, seatsFor } from "../play.ts";
import { forAnyGame } from "./any-game.ts";

const sample = (name) => JSON.parse(readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8"));
const fourMedium = (seed) =>
  playWithBots(matchstix, { options: { version: "standard" }, levels: Array(4).fill("medium"), seed });

test("any finished game replays from its record, step for step", () => {
  forAnyGame(({ seats, steps, state }) => {
    const record = v.parse(matchstix.recordSchema, JSON.parse(JSON.stringify(matchstix.record(state))));
    expect(JSON.stringify(matchstix.replay(record, seats))).toBe(JSON.stringify(steps));
  });
});

test.each(["standard", "solitary"])("a stored %s record still replays to the same end", (name) => {
  const { record, view } = sample(name);
  const steps = matchstix.replay(v.parse(matchstix.recordSchema, record), seatsFor(view.hands.length));
  expect(matchstix.view(steps.at(-1).state, "p0")).toEqual(view);
});

test("three rounds of Standard by four Medium bots take under 1,100 characters", () => {
  for (let seed = 0; seed < 20; seed++) {
    expect(JSON.stringify(matchstix.record(fourMedium(seed).state)).length).toBeLessThan(1100);
  }
});

test.each([
  ["is cut short", ({ log }) => ({ log: log.slice(0, -2) })],
  ["goes on after the end", ({ log }) => ({ log: `${log}-` })],
  ["has an illegal move", ({ log }) => ({ log: `aa${log}` })],
  ["has a stray character", ({ log }) => ({ log: `?${log}` })],
  ["has a hint in Standard", ({ log }) => ({ log: `_${log}` })],
  ["lacks a pack", ({ packs }) => ({ packs: packs.slice(1) })],
  ["has a card twice", ({ packs: [first, ...rest] }) => ({ packs: [first.slice(0, -1) + first[0], ...rest] })],
  ["has a short pack", ({ packs: [first, ...rest] }) => ({ packs: [first.slice(0, -1), ...rest] })],
  ["starts at a seat that is not there", () => ({ firstSeat: 4 })],
])("a record that %s does not replay", (_, change) => {
  const record = matchstix.record(fourMedium(1).state);
  expect(matchstix.replay({ ...record, ...change(record) }, seatsFor(4))).toBeNull();
});

test.each([0, 1, 7, 30])("a record of four does not replay with %i seats", (count) => {
  expect(matchstix.replay(matchstix.record(fourMedium(1).state), seatsFor(count))).toBeNull();
});

test("any other log gives a finished game or nothing, and never throws", () => {
  const record = matchstix.record(fourMedium(1).state);
  const altered = fc.tuple(fc.nat(record.log.length), fc.nat(4), fc.stringMatching(/^[-_a-zA-Z0-9]{0,4}$/));
  const property = fc.property(altered, ([at, cut, put]) => {
    const steps = matchstix.replay(
      { ...record, log: record.log.slice(0, at) + put + record.log.slice(at + cut) },
      seatsFor(4),
    );
    return steps === null || matchstix.pending(steps.at(-1).state).kind === "over";
  });
  fc.assert(property, { seed: 55, numRuns: 300 });
});
