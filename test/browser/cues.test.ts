import { expect, test } from "vitest";
import { FAMILY, gather } from "../scenes/guests.ts";
import { dealRace, endCount, raceTo } from "../scenes/racers.ts";
import { devToolsOf } from "../scenes/sizes.ts";
import { takeTour } from "../scenes/stage.ts";
import { joinRoom, scores, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

/** Runs in the page. The browser's own wake lock and buzzer are still called, and each call is noted. */
function noteCues() {
  const { request } = WakeLock.prototype;
  const { vibrate } = Navigator.prototype;
  window.cues = { locks: [], buzzes: 0 };
  WakeLock.prototype.request = async function (type) {
    const lock = await request.call(this, type);
    cues.locks.push(lock);
    return lock;
  };
  Navigator.prototype.vibrate = function (pattern) {
    cues.buzzes++;
    return vibrate.call(this, pattern);
  };
}

test("the screen is kept awake from the lobby on, and in a puzzle, until it is left or lies untouched", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  const device = await party.browser.newBrowserCDPSession();
  const { targetInfo } = await (await devToolsOf(page)).send("Target.getTargetInfo");
  await device.send("Browser.grantPermissions", {
    permissions: ["wakeLockScreen"],
    browserContextId: targetInfo.browserContextId,
  });
  await page.addInitScript(noteCues);
  const held = () => page.evaluate(() => cues.locks.map(({ released }) => !released));

  await page.clock.install();
  await joinRoom(page, host.room.code, "Sam");
  await expect.poll(held).toEqual([true]);

  // What a browser does to a page that is hidden and then shown.
  await page.evaluate(async () => {
    await cues.locks[0].release();
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect.poll(held).toEqual([false, true]);

  await tap(page, "Leave");
  await expect.poll(held).toEqual([false, false]);

  await page.goto("/daily/match-maker");
  await expect.poll(held).toEqual([true]);
  await page.clock.fastForward("10:01");
  await expect.poll(held).toEqual([false]);
  await tap(page, "Mute");
  await expect.poll(held).toEqual([false, true]);
});

/** Sam on a page, at a table where the turn has just gone to someone else. */
async function withSamWaiting(initScript, then) {
  async function tour({ gather, phone }) {
    const { code, host, join, deal, passTurnTo } = await gather("match-maker", FAMILY.slice(1, 2));
    const page = await phone();
    await page.addInitScript(initScript);
    await joinRoom(page, code, "Sam");
    const sam = await join("Sam", await page.evaluate(() => history.state.identity.token));
    await deal({ level: "easy", clock: "off" });
    await passTurnTo(host);
    await scores(page).waitFor();
    await page.getByRole("heading", { name: "Grandma is" }).waitFor();
    await then(page, { toSam: () => passTurnTo(sam), toGrandma: () => passTurnTo(host) });
  }
  await takeTour(["test", tour], party);
}

test("your turn brings one buzz and a cue in the tab's title, which goes when the turn does", () =>
  withSamWaiting(noteCues, async (page, { toSam, toGrandma }) => {
    const buzzes = () => page.evaluate(() => cues.buzzes);
    await expect.poll(() => page.title()).toBe("Room · Matchbox");
    const before = await buzzes();
    await toSam();
    await expect.poll(() => page.title()).toBe("Your turn! · Room · Matchbox");
    expect(await buzzes()).toBe(before + 1);
    await toGrandma();
    await expect.poll(() => page.title()).toBe("Room · Matchbox");
    expect(await buzzes()).toBe(before + 1);
  }));

/** Sound is gone already: a device has it only if the test asks. */
function takeAwayNewerFeatures() {
  for (const name of ["wakeLock", "vibrate", "userActivation", "share", "clipboard"]) delete Navigator.prototype[name];
  delete Intl.Segmenter;
}

test("a browser with no wake lock, buzzer or sound still seats a player and cues their turn", () =>
  withSamWaiting(takeAwayNewerFeatures, async (page, { toSam }) => {
    await toSam();
    await expect.poll(() => page.title()).toBe("Your turn! · Room · Matchbox");
  }));

test("to a screen reader, a name is part of its sentence, and no second thing to read out", async () => {
  const room = await gather(party.clients, "match-maker", ["Ada"]);
  await dealRace(room, { level: "easy" });
  await endCount(room.people, party.server.wind);
  await raceTo(room.people, () => room.host.game.goal, party.server.wind);
  const page = await joinRoom(await party.device(), room.code, "Sam");
  // Here the name is a box of its own, so that a long one can be cut short.
  await page.locator(".next-step_compact bdi").waitFor();

  const devTools = await devToolsOf(page);
  const { result } = await devTools.send("Runtime.evaluate", {
    expression: "document.querySelector('.next-step_waiting')",
  });
  const { nodes } = await devTools.send("Accessibility.queryAXTree", { objectId: result.objectId });
  const roles = new Set(nodes.filter(({ ignored }) => !ignored).map(({ role }) => role.value));
  expect([...roles].filter((role) => role !== "InlineTextBox")).toEqual(["status", "StaticText"]);
});
