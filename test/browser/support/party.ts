// A page costs about a second of processor time before it does anything, so give one only to a player whose screen is
// looked at, and let `party.clients` be the others and finish the game. Wait on no real clock: use `party.server.wind`.
// Find things by role or by their words. Pages are not painted, so call `setPainted` before judging colours or pixels.
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { hurryAnimations } from "../../scenes/sizes.ts";
import { clientsOf } from "../../support/client.ts";
import { noteFaults, putAway, takeDevice, theBrowser } from "../../support/devices.ts";
import { serverAt, startServer } from "../../support/server.ts";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true };
export const TV = { viewport: { width: 1920, height: 1080 } };

/**
 * A server and devices for one test file. A test fails if any of its pages threw or broke the Content-Security-Policy.
 * - `brisk`, `assets`, `seed`: see `startServer`.
 * - `ownServer`: the file may kill its server. Otherwise other files use it too.
 * - `realMotion`: animations take their time. Otherwise they end at once.
 */
export function useParty({ brisk = false, assets, seed, ownServer = !!(assets || seed), realMotion = false } = {}) {
  const contexts = [];
  const faults = [];
  const party = {
    /** A page on a device with empty storage. `options` are those of a Playwright context, and `sound`. */
    async device({ viewport = PHONE.viewport, reducedMotion, hasTouch = false, ...rare } = PHONE) {
      const reuse = !ownServer && Object.keys(rare).length === 0;
      const usual = { baseURL: party.server.url, viewport: PHONE.viewport, hasTouch };
      const context = await takeDevice(reuse ? usual : { ...usual, viewport, reducedMotion, ...rare }, { reuse });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      noteFaults(context, faults);
      const page = await context.newPage();
      await Promise.all([
        viewport !== PHONE.viewport && page.setViewportSize(viewport),
        reducedMotion && page.emulateMedia({ reducedMotion }),
        !realMotion && hurryAnimations(page),
      ]);
      return page;
    },
  };

  beforeAll(async () => {
    [party.server, party.browser] = await Promise.all([
      ownServer ? startServer({ brisk, assets, seed }) : serverAt(inject(brisk ? "briskServer" : "server")),
      theBrowser(),
    ]);
    party.clients = clientsOf(party.server.url);
  });
  afterEach(async () => {
    await Promise.all(contexts.splice(0).map(putAway));
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => party.server?.stop?.());
  return party;
}
