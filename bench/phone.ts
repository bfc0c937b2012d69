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
export function newPhone(browser: Browser): Promise<BrowserContext> {
  return browser.newContext({ viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
}

export async function slowDown(page: Page): Promise<CDPSession> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}
