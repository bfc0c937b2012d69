import type { Browser, BrowserContext, CDPSession, Page } from "playwright-core";
import { onStop } from "./clean-up.ts";

export const NAME_FIELD = 'input[name="name"]';

export async function startBrowser(): Promise<Browser> {
  // By URL, since the tests' helpers are not type-checked.
  const { launchChromium } = await import(import.meta.resolve("../test/support/browsers.ts"));
  const browser: Browser = await launchChromium();
  onStop(() => browser.close());
  return browser;
}

/** With an empty cache. */
export function newPhone(browser: Browser, locale = "en"): Promise<BrowserContext> {
  return browser.newContext({ locale, viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** In milliseconds. `all` takes in the other three, and painting, hit tests and the rest. */
export type Work = Record<"all" | "script" | "style" | "layout", number>;

/**
 * Starts to count what the page's main thread does, and returns the way to read the count. It is on the thread's own
 * clock, which stands still while the machine runs something else.
 */
export async function countWork(devtools: CDPSession): Promise<() => Promise<Work>> {
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async () => {
    const { metrics } = await devtools.send("Performance.getMetrics");
    const spent = (on: string) => (metrics.find(({ name }) => name === `${on}Duration`)?.value ?? Number.NaN) * 1000;
    return { all: spent("Task"), script: spent("Script"), style: spent("RecalcStyle"), layout: spent("Layout") };
  };
}
