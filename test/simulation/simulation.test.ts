import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { GAME_IDS, GAMES } from "../../src/games/list.ts";
import { canBeRaced } from "../../src/games/racing.ts";
import { playEvening } from "./evenings.ts";
import { FAULTS } from "./faults.ts";

const MILESTONES = [
  ...GAME_IDS.map((game) => `finished: ${game}`),
  ...["paused", "waiting", "showing-miss", "between-rounds"].map((status) => `status: ${status}`),
  ...["resumed", "call ran out", "clock moved", "late alarm", "outage in a game", "host left a game"],
  "several called",
  ...["someone stood in", "owner had the room back", "server slept", "silence noticed", "former member came back"],
  ...["screen kept out", "screen came back", "done: admit", "done: dismiss-watchers"],
  "game counted",
  ...["standings with names hidden", "someone stood in for a presenter", "done: show-names", "done: lift"],
  ...["done: choosing", "presenter handed over"],
  ...["deck raced", "deck played in turns", "raced face up", "played face up", "new set"],
  ...GAME_IDS.filter((game) => canBeRaced(GAMES[game], {})).map((game) => `race finished: ${game}`),
  ...["race ran out of time", "race had nobody left to finish", "outage in a race", "race paused", "done: end-race"],
  "standings held back",
  ...["let in to see photos", "photo offered", "photos had their day"],
  ...["finished a go", "board in a tunnel", "board across a killed server", "line given later", "report with mistakes"],
  ...GAME_IDS.flatMap((game) => [`lit in turns: ${game}`, `lit in a race: ${game}`]),
  ...["lit face up", "done: point"],
  ...GAME_IDS.map((game) => `guest moved: ${game}`),
  ...["guest's owner called", "done: add-guest", "refused: too-many-guests"],
  ...["leave", "rename", "sit-out", "remove", "make-host", "lock", "add-bot", "watch"].map((type) => `done: ${type}`),
  ...["claim", "give-seat", "decline-claim", "pause", "call"].map((type) => `done: ${type}`),
  ...["outage in a pause", "seat given in a game", "idler did not answer", "idler answered", "refused: too-soon"],
  ...["stale", "not-your-turn", "illegal-move", "not-host", "wrong-phase"].map((reason) => `refused: ${reason}`),
  ...["removed", "locked", "room-full", "too-few-players", "too-many-bots"].map((reason) => `refused: ${reason}`),
];

/** In a process of its own, as `npm run simulate` runs it. */
function simulate(...args) {
  const run = spawnSync(process.execPath, ["test/simulation/simulate.ts", ...args], { encoding: "utf8" });
  return { status: run.status, output: run.stdout + run.stderr };
}

test("every rule holds through 500 evenings, which meet each kind of trouble", () => {
  const { status, output } = simulate("--seed", "1", "--evenings", "500");
  expect(status, output).toBe(0);
  const counts = Object.fromEntries([...output.matchAll(/^ *(\d+) (.+)$/gm)].map(([, count, name]) => [name, +count]));
  expect(counts.evenings).toBe(500);
  expect(MILESTONES.filter((milestone) => !(counts[milestone] >= 20))).toEqual([]);
});

test("one seed always plays the same evening, and another seed another", () => {
  expect(playEvening(7)).toEqual(playEvening(7));
  expect(playEvening(7)).not.toEqual(playEvening(8));
});

describe("the simulator notices a faulty part", () => {
  /** Another check may trip over a fault first, so evenings go on until the one that it names has. */
  function reportOf(fault) {
    let report = "Every rule held";
    for (let seed = 1; seed <= 200 && !new RegExp(FAULTS[fault].noticedBy).test(report); seed++) {
      try {
        playEvening(seed, {}, fault);
      } catch ({ message }) {
        report = message;
      }
    }
    return report;
  }

  test.each(Object.entries(FAULTS))("%s", (name, { noticedBy }) => {
    expect(reportOf(name)).toMatch(new RegExp(`(${noticedBy}).*, at step \\d+ of the evening with seed \\d+`));
  });

  test("and prints the command that meets it again", () => {
    const report = reportOf("stale-moves-count");
    const [, again] = /npm run simulate -- (.+)/.exec(report);
    expect(simulate(...again.split(" "))).toEqual({ status: 1, output: expect.stringContaining(report) });
  });
});
