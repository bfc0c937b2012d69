// A phone with an empty cache opens an invite.
import type { Page } from "playwright-core";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { farAway, newPhone, slowDown, startBrowser } from "../phone.ts";
import { figure, type Result } from "../report.ts";
import { median } from "../statistics.ts";
import { startMatchbox } from "../workerd.ts";

const NAME_FIELD = 'input[name="name"]';
const LOCALES = ["en", "ja", "ar"];

interface Exchange {
  askedAt: number;
  answeredAt: number;
}

export async function invite(): Promise<Result[]> {
  const [url, browser] = [await startMatchbox(), await startBrowser()];
  const [{ code }, far] = [await MatchboxRoom.open(url, { inLobby: true }), await farAway(url)];
  const visits = [];
  for (const locale of LOCALES) visits.push(await visit(await newPhone(browser, far, locale), code));
  return [
    {
      what: "Invite to name field: round trips in a row",
      value: Math.max(...visits.map(({ roundTrips }) => roundTrips)),
      atMost: 2,
      from: `${figure(median(visits.map(({ shownAt }) => shownAt)))} ms`,
    },
  ];
}

async function visit(page: Page, code: string): Promise<{ shownAt: number; roundTrips: number }> {
  await slowDown(page);
  await page.addInitScript(markField, NAME_FIELD);
  await page.goto(`/join/${code}`, { waitUntil: "networkidle" });
  await page.fill(NAME_FIELD, "Sam");
  const { shownAt, exchanges } = await page.evaluate(() => ({
    shownAt: performance.getEntriesByName("field")[0]?.startTime ?? Number.NaN,
    exchanges: performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .map(({ requestStart, responseStart }) => ({ askedAt: requestStart, answeredAt: responseStart })),
  }));
  await page.close();
  if (Number.isNaN(shownAt)) throw new Error("The name field's arrival was not seen");
  return { shownAt, roundTrips: longestChain(exchanges, shownAt) };
}

/** The most exchanges, each begun after the last was answered, that were answered before `time`. */
function longestChain(exchanges: Exchange[], time: number): number {
  const over = exchanges.filter(({ answeredAt }) => answeredAt < time);
  return Math.max(0, ...over.map(({ askedAt }) => 1 + longestChain(over, askedAt)));
}

/** Runs in the page. */
function markField(selector: string): void {
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    performance.mark("field");
  });
  observer.observe(document, { childList: true, subtree: true });
}
