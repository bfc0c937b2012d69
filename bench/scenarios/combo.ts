// A slow phone takes 23 of Hard's 24 pairs in one turn, as fast as a person could tap them.
import { setTimeout as sleep } from "node:timers/promises";
import type { Page } from "playwright-core";
import { itemAt } from "../../src/games/item-at.ts";
import { BOARDS } from "../../src/games/match-maker/board.ts";
import { MatchboxTable } from "../contenders/matchbox.ts";
import { PLAYERS, several } from "../contenders/table.ts";
import { NAME_FIELD, newPhone, slowDown, startBrowser } from "../phone.ts";
import { atMost, type Findings, markdownTable } from "../report.ts";
import { median, percentile } from "../statistics.ts";
import { startWorker } from "../workerd.ts";

const CARDS = BOARDS.hard.columns * BOARDS.hard.rows;
const TAP_EVERY = 300;

export async function combo(): Promise<Findings> {
  const server = await startWorker("matchbox");
  const table = await MatchboxTable.open(server, PLAYERS - 1);
  const page = await (await newPhone(await startBrowser())).newPage();
  // A second connection of the phone's own lets the benchmark pass its turns too, while it looks at every card.
  const phone = await table.join(await joinOnPhone(page, `${server.url}/join/${table.code}`));
  await table.ready();
  await several(CARDS, async (card) => {
    await table.flip(card);
    await table.passTurn();
  });
  while (table.game?.active !== phone) await table.passTurn();
  const inPairs = table.flips.toSorted((one, other) => one.picture.localeCompare(other.picture)).slice(2);

  await page.locator('button.card-place[aria-disabled="false"]').first().waitFor();
  await sleep(2000);
  const places = await page.$$eval(".card-place", (cards) => cards.map((card) => card.getBoundingClientRect()));
  await slowDown(page);
  const watch = await page.evaluateHandle(watchMainThread);
  for (const [tapped, { card }] of inPairs.entries()) {
    const { x, y, width, height } = itemAt(places, card);
    await Promise.all([page.touchscreen.tap(x + width / 2, y + height / 2), sleep(TAP_EVERY)]);
    // The board takes no third card until it knows that the first two matched.
    if (tapped % 2 === 1) await page.waitForFunction(showsCombo, (tapped + 1) / 2, { polling: 100 });
  }
  await sleep(1500);

  const { longTasks, frames } = await watch.jsonValue();
  const gaps = frames.slice(1).map((at, index) => at - itemAt(frames, index));
  return {
    verdicts: [atMost("Tasks over 50 ms in a combo of 23 on Hard", longTasks.length, 0)],
    details: markdownTable(
      ["Frames", "Between frames: p50, ms", "p99, ms", "Tasks over 50 ms", "The longest of those, ms"],
      [[frames.length, median(gaps), percentile(gaps, 99), longTasks.length, Math.max(0, ...longTasks) || ""]],
    ),
  };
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
function watchMainThread(): { longTasks: number[]; frames: number[] } {
  const seen = { longTasks: [] as number[], frames: [] as number[] };
  new PerformanceObserver((tasks) =>
    seen.longTasks.push(...tasks.getEntries().map(({ duration }) => duration)),
  ).observe({
    type: "longtask",
  });
  requestAnimationFrame(function onFrame(at) {
    seen.frames.push(at);
    requestAnimationFrame(onFrame);
  });
  return seen;
}

/** Runs in the page. A first match has no burst. */
function showsCombo(streak: number): boolean {
  const taken = document.querySelectorAll('.card-place[aria-label$="empty"]').length / 2;
  return taken === streak && (streak === 1 || document.querySelector(".combo") !== null);
}
