// The real page in Chromium, driven with the browser tests' helpers.
import type { Browser, Page } from "playwright-core";
import { onStop } from "./clean-up.ts";

/** There and back, in milliseconds. */
const LINE = 300;

/** By URL, since the tests are not type-checked. */
export function importFromTests(path: string) {
  return import(import.meta.resolve(`../test/${path}`));
}

export async function startBrowser(): Promise<Browser> {
  const browser: Browser = await (await importFromTests("support/browsers.ts")).launchChromium();
  onStop(() => browser.close());
  return browser;
}

/** A phone with an empty cache. Paths that it opens are at `url`. */
export function newPhone(browser: Browser, url: string, locale = "en"): Promise<Page> {
  const viewport = { width: 390, height: 844 };
  return browser.newPage({ baseURL: url, locale, viewport, isMobile: true, hasTouch: true });
}

/** Gives it a quarter of this machine's speed. */
export async function slowDown(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** The URL of the same server at the far end of the line. */
export async function farAway(url: string): Promise<string> {
  const proxy = await (await importFromTests("support/proxy.ts")).startProxy(new URL(url).port);
  proxy.delay(() => LINE / 2);
  onStop(proxy.stop);
  return proxy.url;
}
