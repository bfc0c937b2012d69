import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { hurryAnimations, leaveUnpainted } from "../../scenes/sizes.ts";
import { launchChromium } from "../../support/browsers.ts";
import { clientsOf } from "../../support/client.ts";
import { startServer } from "../../support/server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const TV = { viewport: { width: 1920, height: 1080 } };

/** A test's page is gone before optimised code repays its compiling, and nobody hears its sound. */
const THRIFTY = [
  "--js-flags=--no-opt --no-maglev --single-threaded --min-semi-space-size=16",
  "--audio-buffer-size=8192",
];

/**
 * A server and a browser for one test file. Each `device()` has its own storage and is closed after the test,
 * which fails if any page threw or broke the Content-Security-Policy.
 * Painting would be most of a test's work, so pages are only laid out, and animations end at once unless `realMotion`.
 */
export function useParty(browserArgs = [], { realMotion = false, ...serverOptions } = {}) {
  const contexts = [];
  const faults = [];
  const party = {
    /** A page on a new device. `options` are those of a Playwright context. A service worker would fetch the whole app. */
    async device(options = PHONE) {
      const context = await party.browser.newContext({
        baseURL: party.server.url,
        serviceWorkers: "block",
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      context.on("weberror", (thrown) => faults.push(thrown.error().stack));
      context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
      await leaveUnpainted(context);
      const page = await context.newPage();
      if (!realMotion) await hurryAnimations(page);
      return page;
    },
  };

  beforeAll(async () => {
    [party.server, party.browser] = await Promise.all([
      startServer(serverOptions),
      launchChromium([...THRIFTY, ...browserArgs]),
    ]);
    party.clients = clientsOf(party.server.url);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    await party.browser?.close();
    await party.server?.stop();
  });
  return party;
}
