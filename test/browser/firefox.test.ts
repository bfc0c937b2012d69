// Playwright needs a patched Firefox or a nightly one. Puppeteer drives the released one, over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { layoutFaults } from "../scenes/faults.ts";
import { bestStick, gather } from "../scenes/guests.ts";
import { comeToRest, LAPTOP, SMALL_PHONE } from "../scenes/sizes.ts";
import { findFirefox } from "../support/browsers.ts";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { playMatchMaker } from "./support/match-maker.ts";

/** Fewer frames to draw, and fewer processes to start. */
const THRIFT = {
  "layout.frame_rate": 10,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.ipc.processCount": 1,
  "fission.autostart": false,
  "browser.newtab.preload": false,
  "media.volume_scale": "0.0",
};

const [server, firefox] = await Promise.all([
  startServer({ brisk: true }),
  launch({ browser: "firefox", executablePath: findFirefox(), extraPrefsFirefox: THRIFT }),
]);
afterAll(() => Promise.all([firefox.close(), server.stop()]));

/** A page on a new device. The test fails if it throws. */
async function open(path) {
  const context = await firefox.createBrowserContext();
  // A tab behind another is not drawn.
  const page = await context.newPage({ type: "window" });
  const thrown = [];
  page.on("pageerror", (error) => thrown.push(error));
  onTestFinished(async () => {
    await context.close();
    expect(thrown).toEqual([]);
  });
  page.setDefaultTimeout(60_000);
  await page.setViewport(LAPTOP);
  await page.goto(server.url + path);
  return page;
}

const tap = (page, words) => page.locator(`::-p-xpath(//*[self::button or self::label][.="${words}"])`).click();

async function enterName(page, name) {
  await page.locator("input[name=name]").fill(name);
  await page.keyboard.press("Enter");
  await page.waitForSelector(".lobby");
  return page;
}

async function expectToFit(page) {
  for (const size of [SMALL_PHONE, LAPTOP]) {
    await page.setViewport(size);
    await comeToRest(page, size);
    expect(await layoutFaults(page)).toEqual([]);
  }
}

async function finalScores(page) {
  await page.waitForSelector("[aria-label=Places]");
  return page.$$eval("[aria-label=Places] li > :last-child", (scores) =>
    scores.map((one) => Number.parseInt(one.textContent, 10)),
  );
}

const target = (stick) => `[data-at="${stick}"]`;

async function pointAt(page, stick) {
  await page.waitForSelector(`${target(stick)}[aria-disabled=false]`);
  await comeToRest(page, LAPTOP);
  await page.hover(target(stick));
}

async function byClicks(page, { from, to }) {
  for (const stick of [from, to]) {
    await pointAt(page, stick);
    await page.click(target(stick));
  }
}

async function byDrag(page, { from, to }) {
  await pointAt(page, from);
  await page.mouse.down();
  const { x, y, width } = await (await page.$(".matchstix-figure_grid")).boundingBox();
  const [column, row, direction] = to;
  const [across, down] = direction === "h" ? [column + 0.5, row] : [column, row + 0.5];
  await page.mouse.move(x + across * width, y + down * width, { steps: 4 });
  await page.mouse.up();
}

test("in Firefox, Match Maker is played to its end, and Matchstix takes a drag and clicks", async () => {
  const party = await gather(clientsOf(server.url), "match-maker", ["Ada"]);
  onTestFinished(party.disperse);
  const { host } = party;
  const page = await enterName(await open(`/join/${party.code}`), "Sam");
  await party.sitOut(host);
  await party.deal({ level: "tiny", clock: "off" });
  await page.waitForSelector(".match-maker-grid_place");
  await expectToFit(page);
  await playMatchMaker([page]);
  expect(await finalScores(page)).toEqual([6]);

  // The same person on a second connection, for the test to see Sam's hand by.
  const sam = await party.join("Sam", await page.evaluate(() => history.state.identity.token));
  await host.do({ type: "to-lobby" });
  await host.do({ type: "choose-game", game: "matchstix" });
  await party.sitOut(host, false);
  await party.deal({ version: "standard", rounds: 1, clock: 0 });
  await page.locator("[aria-label='No lesson, thanks']").click();
  await expectToFit(page);
  for (const way of [byDrag, byClicks]) {
    await party.passTurnTo(sam);
    const { turn } = host.game;
    await sam.until(({ game }) => game?.turn === turn);
    const move = bestStick(sam);
    await page.waitForSelector(".matchstix-figure_stick[data-held=sent]", { hidden: true });
    await way(page, move);
    await host.until(({ game }) => game.turn > turn);
    expect(host.events.findLast(({ type }) => type === "moved")).toMatchObject({ ...move, member: sam.you });
  }
  while (!host.game.result) await party.move(bestStick);
  expect(await finalScores(page)).toEqual(host.game.result.places.map(({ score }) => score));
  await tap(page, "Review and replay");
  await page.waitForSelector(".charts-race-chart");
  await expectToFit(page);
});
