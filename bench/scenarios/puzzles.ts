// A slow phone is given the hardest puzzles to make, and whole games to coach. The figure is the longest that the page
// then goes without running a timer, from the tap until the result is on screen, drawing it included.
import { setTimeout as sleep } from "node:timers/promises";
import type { Locator, Page } from "playwright-core";
import { LADDERS } from "../../src/games/matchstix/puzzles/levels.ts";
import { STEPS_IN_A_LEVEL } from "../../src/games/matchstix/puzzles/standing.ts";
import { several } from "../contenders/contender.ts";
import { importFromTests, newPhone, slowDown, startBrowser } from "../phone.ts";
import { figure, type Result } from "../report.ts";
import { median } from "../statistics.ts";
import { startMatchbox } from "../workerd.ts";

const TRIES = 5;
const LONGEST_HOLD = 100;
/** Longer than any animation that the page began as it opened. */
const UNTIL_STILL = 700;

const GAMES: [what: string, options: object, levels: string[]][] = [
  ["Solitary", { version: "solitary" }, ["medium"]],
  ["nine rounds of Open Plus", { version: "plus", open: true, rounds: 9 }, ["easy", "easy"]],
];

type Timing = [longestHold: number, wait: number];

export async function puzzles(): Promise<Result[]> {
  const [url, browser] = [await startMatchbox(), await startBrowser()];
  const { finishedGame } = await importFromTests("web/replay/games.ts");
  const { encodeReplay } = await importFromTests("../web/links/replay.ts");

  /** Each try has a new page, so no code is warm. */
  async function measure(what: string, open: (page: Page, count: number) => Promise<Locator>, cue: string) {
    const timings = await several(TRIES, async (count) => {
      const page = await newPhone(browser, url);
      const timing = await timeTap(await open(page, count), cue);
      await page.close();
      return timing;
    });
    const [holds, waits] = [timings.map(([hold]) => hold), timings.map(([, wait]) => wait)];
    const from = `median ${figure(median(holds))} ms; on screen in ${figure(median(waits))} ms`;
    return { what: `${what}: longest hold`, value: Math.max(...holds), unit: "ms", atMost: LONGEST_HOLD, from };
  }

  const results = [await measure("Making a puzzle of the top level", openLadder, ".matchstix-puzzle-board [data-at]")];
  for (const [what, options, levels] of GAMES) {
    const openReplay = async (page: Page, seed: number) => {
      await page.goto(`/replay#${encodeReplay(finishedGame("matchstix", { options, levels, seed }).finished)}`);
      return page.getByRole("button", { name: "Review" });
    };
    results.push(await measure(`Coaching ${what}`, openReplay, "[role=dialog]:has(.coach-moment) .charts-race-chart"));
  }
  return results;
}

async function openLadder(page: Page, count: number): Promise<Locator> {
  const standing = { solved: 5000 + count, step: LADDERS.ladder.length * STEPS_IN_A_LEVEL, inARow: 0, mostInARow: 0 };
  const stored = JSON.stringify({ version: 1, value: { standing, actions: [] } });
  await page.addInitScript((text) => localStorage.setItem("matchbox:ladder-v1:ladder", text), stored);
  await page.goto("/puzzles");
  return page.locator("a[href='/puzzles/ladder']");
}

async function timeTap(control: Locator, cue: string): Promise<Timing> {
  await control.scrollIntoViewIfNeeded();
  await sleep(UNTIL_STILL);
  await slowDown(control.page());
  return control.evaluate(tapAndWatch, cue);
}

/** Runs in the page. The tap is made here too, so that none of the driver's own work is counted. */
async function tapAndWatch(control: HTMLElement, cue: string): Promise<Timing> {
  const start = performance.now();
  let [last, longest, shownAt] = [start, 0, 0];
  control.click();
  // It goes on for a few frames more, in which what has just appeared is laid out and painted.
  while (!shownAt || last < shownAt + 100) {
    await new Promise((ran) => setTimeout(ran));
    const now = performance.now();
    [longest, last] = [Math.max(longest, now - last), now];
    if (!shownAt && document.querySelector(cue)) shownAt = now;
    if (now - start > 30_000) throw new Error(`${cue} never appeared`);
  }
  return [longest, shownAt - start];
}
