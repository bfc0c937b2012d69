// Playwright needs a patched Firefox or a nightly one. Puppeteer drives the released one, over WebDriver BiDi.
import { launch } from "puppeteer-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { layoutFaults } from "../scenes/faults.ts";
import { gather } from "../scenes/guests.ts";
import { comeToRest, LAPTOP, SIZES } from "../scenes/sizes.ts";
import { findFirefox } from "../support/browsers.ts";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import { quickestMoveAmong } from "./support/matchstix.ts";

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
  for (const size of [...SIZES, LAPTOP]) {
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

test("two people and a TV play a whole game of Match Maker in Firefox", async () => {
  const sam = await open("/");
  await tap(sam, "Host");
  await enterName(sam, "Sam");
  const code = await sam.$eval(".invite-card_code", ({ textContent }) => textContent);
  const alex = await enterName(await open(`/join/${code}`), "Alex");
  const tv = await open(`/watch/${code}`);
  for (const words of ["Start", "Easy", "No clock", "Deal"]) await tap(sam, words);
  await sam.waitForSelector(".match-maker-grid_place");
  await expectToFit(sam);

  await playMatchMaker([sam, alex]);
  const [most, fewest] = await finalScores(sam);
  expect(most + fewest).toBe(10);
  for (const page of [alex, tv]) expect(await finalScores(page)).toEqual([most, fewest]);
});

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

test("a whole game of Matchstix is played in Firefox, by dragging and by clicks", async () => {
  const party = await gather(clientsOf(server.url), "matchstix", ["Ada"]);
  onTestFinished(party.disperse);
  const page = await enterName(await open(`/join/${party.code}`), "Sam");
  // The same person on a second connection, for the test to see Sam's hand by.
  const sam = await party.join("Sam", await page.evaluate(() => history.state.identity.token));
  await party.deal({ version: "standard", rounds: 1, clock: 0 });
  await page.locator("[aria-label='No lesson, thanks']").click();
  await expectToFit(page);

  let samsMoves = 0;
  for (let mover = await party.mover(); mover; mover = await party.mover()) {
    const { turn } = party.host.game;
    await sam.until(({ game }) => game?.turn === turn);
    const move = quickestMoveAmong([sam, party.host]);
    if (mover !== sam) await party.move(() => move);
    else {
      await page.waitForSelector(".matchstix-figure_stick[data-held=sent]", { hidden: true });
      await (samsMoves++ % 2 ? byClicks : byDrag)(page, move);
      await party.host.until(({ game }) => game.turn > turn);
      expect(party.host.events.findLast(({ type }) => type === "moved")).toMatchObject({ ...move, member: sam.you });
    }
  }
  expect(await finalScores(page)).toEqual(party.host.game.result.places.map(({ score }) => score));
  await tap(page, "Review and replay");
  await page.waitForSelector(".charts-race-chart");
  await expectToFit(page);
});
