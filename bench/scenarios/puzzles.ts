// A slow phone is given the hardest puzzles to make, and whole games to coach. A page answers no tap while a task runs,
// so the figure is the longest task in Chromium's trace, from the tap until the result has been drawn.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Locator, Page } from "playwright-core";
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

interface Timing {
  /** The longest task by the clock, and by its processor time, which leaves out a busy machine's other work. */
  held: number;
  computed: number;
  wait: number;
}

/** Durations are in microseconds. */
interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  dur?: number;
  tdur?: number;
}

export async function puzzles(): Promise<Result[]> {
  const [url, browser] = [await startMatchbox(), await startBrowser()];
  const { finishedGame } = await importFromTests("web/replay/games.ts");
  const { encodeReplay } = await importFromTests("../web/links/replay.ts");

  /** Each try has a new page, so no code is warm. */
  async function measure(what: string, open: (page: Page, count: number) => Promise<Locator>, cue: string) {
    const timings = await several(TRIES, async (count) => {
      const page = await newPhone(browser, url);
      const timing = await timeTap(browser, await open(page, count), cue);
      await page.close();
      return timing;
    });
    const all = (of: keyof Timing) => timings.map((timing) => timing[of]);
    const from = `${figure(Math.max(...all("computed")))} ms of processor time; on screen in ${figure(median(all("wait")))} ms`;
    return { what: `${what}: longest hold`, value: Math.max(...all("held")), unit: "ms", atMost: LONGEST_HOLD, from };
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

async function timeTap(browser: Browser, control: Locator, cue: string): Promise<Timing> {
  await control.scrollIntoViewIfNeeded();
  // A new phone fetches the whole release for offline use, and serving that would take this machine's cores from the page.
  await control.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  // The first tap on any page starts the browser's audio, which is no part of a puzzle or a review.
  await control.evaluate(() => document.body.click());
  await sleep(UNTIL_STILL);
  await slowDown(control.page());
  await browser.startTracing(control.page(), {
    categories: ["devtools.timeline", "disabled-by-default-devtools.timeline"],
  });
  const wait = await control.evaluate(tapAndWait, cue);
  const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
  const page = events.find(({ name }) => name === "Layout");
  const tasks = events.filter(({ name, pid, tid }) => name === "RunTask" && pid === page?.pid && tid === page.tid);
  if (tasks.length === 0) throw new Error("The trace has no task of the page's");
  const longest = (of: "dur" | "tdur") => Math.max(...tasks.map((task) => task[of] ?? 0)) / 1000;
  return { held: longest("dur"), computed: longest("tdur"), wait };
}

/** Runs in the page. The tap is made here too, so that none of the driver's own work is counted. */
async function tapAndWait(control: HTMLElement, cue: string): Promise<number> {
  const start = performance.now();
  control.click();
  while (!document.querySelector(cue)) {
    if (performance.now() - start > 30_000) throw new Error(`${cue} never appeared`);
    await new Promise(requestAnimationFrame);
  }
  const wait = performance.now() - start;
  // What has just appeared is still to be laid out and painted.
  await new Promise((drawn) => setTimeout(drawn, 300));
  return wait;
}
