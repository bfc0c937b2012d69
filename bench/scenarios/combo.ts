// A slow phone takes 23 of Hard's 24 pairs in one turn, as fast as a person could tap them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Browser, Page } from "playwright-core";
import { itemAt } from "../../src/games/item-at.ts";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { PAST_RELEASE } from "../past-release.ts";
import { countWork, NAME_FIELD, newPhone, slowDown, startBrowser, type Work } from "../phone.ts";
import { atMost, type Findings, figure, markdownTable } from "../report.ts";
import { median } from "../statistics.ts";
import { type Server, startWorker } from "../workerd.ts";

const CARDS = BOARDS.hard.columns * BOARDS.hard.rows;
const RUNS = 5;
const TAP_EVERY = 300;
const LAST_FLIGHT = 1500;

interface Run extends Work {
  longTasks: number;
}

export async function combo(): Promise<Findings> {
  const [server, pastServer] = [await startWorker("matchbox"), await startWorker("past")];
  const browser = await startBrowser();
  const runs = await several(RUNS, async () => ({
    now: await playCombo(browser, server),
    past: await playCombo(browser, pastServer),
  }));
  const middle = (which: "now" | "past", what: keyof Run) => median(runs.map((run) => run[which][what]));
  const row = (name: string, which: "now" | "past") => [
    name,
    ...(["all", "style", "layout", "longTasks"] as const).map((what) => middle(which, what)),
    runs.map((run) => figure(run[which].all)).join("; "),
  ];
  const ratio = middle("now", "all") / middle("past", "all");
  return {
    verdicts: [atMost(`A combo of 23 on Hard: main-thread time to ${PAST_RELEASE}'s`, ratio, 0.5, "×")],
    details: markdownTable(
      [`The median of ${RUNS}`, "Main thread, ms", "Of that, style", "Layout", "Tasks over 50 ms", "Each run, ms"],
      [row("Matchbox", "now"), row(PAST_RELEASE, "past")],
    ),
  };
}

async function playCombo(browser: Browser, server: Server): Promise<Run> {
  const table = await MatchboxTable.open(server, PLAYERS - 1);
  const page = await (await newPhone(browser)).newPage();
  const connected = page.waitForEvent("websocket");
  const token = await joinOnPhone(page, `${server.url}/join/${table.code}`);
  const socket = await connected;
  // A second connection of the phone's own lets the benchmark pass its turns too, while it looks at every card.
  const phone = await table.join(token);
  await table.ready();
  await several(CARDS, async (card) => {
    await table.flip(card);
    await table.passTurn();
  });
  while (table.game?.active !== phone) await table.passTurn();
  const inPairs = table.flips.toSorted((one, other) => one.picture.localeCompare(other.picture)).slice(2);

  await page.locator('button.match-maker-grid_place[aria-disabled="false"]').first().waitFor();
  await sleep(2000);
  const places = await page.$$eval(".match-maker-grid_place", (cards) =>
    cards.map((card) => card.getBoundingClientRect()),
  );
  const longTasks = await page.evaluateHandle(watchLongTasks);
  const readWork = await countWork(await slowDown(page));
  // Nothing of the benchmark's runs in the page meanwhile, where it would be counted.
  for (const { card } of inPairs) {
    const { x, y, width, height } = itemAt(places, card);
    await Promise.all([
      socket.waitForEvent("framereceived", ({ payload }) => payload.includes(`"flipped","card":${card},`)),
      page.touchscreen.tap(x + width / 2, y + height / 2),
      sleep(TAP_EVERY),
    ]);
  }
  await sleep(LAST_FLIGHT);

  const run = { ...(await readWork()), longTasks: (await longTasks.jsonValue()).length };
  const taken = await page.locator('.match-maker-grid_place[aria-label$="empty"]').count();
  if (taken !== inPairs.length) throw new Error(`The page shows ${taken} cards taken, of ${inPairs.length}`);
  await page.context().close();
  return run;
}

/** Returns the token that the page made up. */
async function joinOnPhone(page: Page, link: string): Promise<string> {
  const joined = page
    .waitForEvent("websocket")
    .then((socket) => socket.waitForEvent("framesent", ({ payload }) => payload.includes('"join"')));
  await page.goto(link);
  await page.fill(NAME_FIELD, "Sam");
  await page.press(NAME_FIELD, "Enter");
  return JSON.parse(String((await joined).payload)).token;
}

/** Runs in the page. */
function watchLongTasks(): PerformanceEntry[] {
  const seen: PerformanceEntry[] = [];
  new PerformanceObserver((tasks) => seen.push(...tasks.getEntries())).observe({ type: "longtask" });
  return seen;
}
