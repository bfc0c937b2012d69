import { expect, test } from "vitest";
import { windUntil } from "../support/server.ts";
import { cardLabels } from "./support/match-maker.ts";
import { button, joinRoom, scores, sees, seesHeading, tap, watchRoom } from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

const faceUp = async (page) => (await cardLabels(page)).filter((label) => !label.endsWith("face down"));

/** A running game of a page, Sam, and a protocol client, with the turn passed to the client. */
async function hostsTurn() {
  const host = await party.clients.host();
  const sam = await joinRoom(await party.device(), host.room.code, "Sam");
  while (host.game?.active !== host.you) {
    if (host.game) await host.do({ type: "to-lobby" });
    await host.do({ type: "start" });
    await host.do({ type: "deal", options: { level: "easy", clock: "off" } });
  }
  await seesHeading(sam, "Host is choosing");
  const flip = (card) => host.do({ type: "move", turn: host.game.turn, move: { card } });
  return { host, sam, flip };
}

test("the countdown is right on devices whose clocks are five minutes off", async () => {
  const host = await party.clients.host();
  const pages = [await party.device(TV), await party.device(TV)];
  for (const [index, page] of pages.entries()) {
    await page.clock.setSystemTime(Date.now() + (index ? 300_000 : -300_000));
    await watchRoom(page, host.room.code);
  }
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "medium" } });
  await party.server.wind(host.room.code, 8000);
  // Any update tells the pages the time.
  await host.do({ type: "lock", locked: true });

  // By the device's clock it would never show, or not for five minutes.
  const shown = await Promise.all(pages.map((page) => page.getByRole("timer").textContent({ timeout: 60_000 })));
  expect(shown.join()).toMatch(/^[1-5],[1-5]$/);
  await sees(pages[0].getByRole("log"), "Time ran out");
});

test("a tab in the background keeps up without animating or announcing, and its title tells of your turn", async () => {
  const { host, sam, flip } = await hostsTurn();
  // A headless browser has no tab in front of another.
  await sam.evaluate(() => Object.defineProperty(document, "hidden", { value: true, configurable: true }));
  await flip(0);
  await expect.poll(() => faceUp(sam)).toHaveLength(1);
  await sam.evaluate(() => delete document.hidden);
  await flip(1);
  await sees(sam.getByRole("log"), "Host flipped B1");
  expect(await sam.getByRole("log").textContent()).not.toContain("flipped A1");

  await host.do({ type: "sit-out", member: host.you, out: true });
  await expect.poll(() => sam.title()).toMatch(/^Your turn/);
  await tap(sam, "Leave");
  await tap(sam.getByRole("dialog"), "Leave");
  await expect.poll(() => sam.title()).toBe("Matchbox");
});

test("the table calls for a phone that has gone dark, and pauses when nobody is left", async () => {
  const { host, sam } = await hostsTurn();
  const tv = await watchRoom(await party.device(TV), host.room.code);
  host.socket.close();
  const watcher = await party.clients.watch(host.room.code);
  await windUntil(party.server, watcher, () => watcher.game.status === "waiting");
  await seesHeading(tv, "Host, wake your phone");
  await sees(scores(sam), "away");
  await sam.close();
  await windUntil(party.server, watcher, () => watcher.game.status === "paused");
  await seesHeading(tv, "Paused");
});

test("a late joiner is told that they watch this game", async () => {
  const { host } = await hostsTurn();
  const kim = await joinRoom(await party.device(), host.room.code, "Kim");
  await sees(kim, "in line for the next");
  expect(await scores(kim).locator("bdi").allTextContents()).toEqual(["Host", "Sam"]);
});

// A request for a chunk that the server does not have, as after a deploy.
const GAME_CHUNK = /\/assets\/match-maker[^/]*\.js$/;
const askForAnOldOne = (route) => route.continue({ url: `${party.server.url}/assets/from-an-old-build.js` });

test("when a deploy has taken a chunk away, the page reloads by itself and keeps its seat", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route(GAME_CHUNK, (route) => (loads === 1 ? askForAnOldOne(route) : route.continue()));
  await page.goto(`/join/${host.room.code}`);
  await page.getByLabel("Your name").fill("Sam");
  await Promise.all([page.waitForEvent("load"), tap(page, "Join")]);

  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await sees(scores(page), "(you)");
  expect(host.room.members).toHaveLength(2);
});

test("a chunk that a reload does not bring back ends in a message, not in a loop", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  await page.route(GAME_CHUNK, askForAnOldOne);
  await page.goto(`/join/${host.room.code}`);
  await page.getByLabel("Your name").fill("Sam");
  await tap(page, "Join");
  await button(page, "Reload").waitFor();

  await page.unrouteAll();
  await tap(page, "Reload");
  await sees(page, "Host will start");
});
