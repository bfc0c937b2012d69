import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { startProxy } from "../support/proxy.ts";
import {
  deal,
  finishMatchMaker,
  gameBox,
  moveAStick,
  startAgainstABot,
  viewOf,
  windToYourMove,
} from "./support/device.ts";
import { playMatchMaker, readBoard, tapCard } from "./support/match-maker.ts";
import { button, choose, enterName, joinRoom, scores, sees, seesHeading, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const site = mkdtempSync(join(tmpdir(), "matchbox-site-"));
cpSync("dist/web", site, { recursive: true });
const party = useParty({ assets: site, brisk: true });
afterAll(() => rmSync(site, { recursive: true }));

const WITH_WORKER = { ...PHONE, serviceWorkers: "allow" };

const releaseOf = (page) => page.locator("meta[name=release]").getAttribute("content");
const keptReleases = (page) => page.evaluate(() => caches.keys());
const untilKept = (page) =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");

async function newTab(beside, path = "/") {
  const page = await beside.context().newPage();
  await page.goto(path);
  return page;
}

/** As a deploy does, it takes every script and style away and serves them under new names. */
async function deploy(old, next) {
  await party.server.kill();
  // Only the English release, which its service worker lists.
  const names = readFileSync(join(site, "sw.js"), "utf8").match(/(?<="\/assets\/)[\w.-]+\.(js|css)(?=")/g);
  for (const path of ["index.html", "sw.js", ...names.map((name) => `assets/${name}`)].map((one) => join(site, one))) {
    const renamed = names.reduce((text, name) => text.replaceAll(name, `new-${name}`), readFileSync(path, "utf8"));
    writeFileSync(path, renamed.replaceAll(old, next));
  }
  for (const name of names) renameSync(join(site, "assets", name), join(site, "assets", `new-${name}`));
  await party.server.start();
}

async function closeAndContinue(page) {
  const [before, context] = [await viewOf(page), page.context()];
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto("/");
  await tap(reopened, "Continue");
  await scores(reopened).waitFor();
  expect(await viewOf(reopened)).toEqual(before);
  return reopened;
}

async function review(page) {
  await tap(page, "Review and replay");
  await page.locator(".review > *").first().waitFor();
  return page.getByRole("link", { name: "Watch replay" }).getAttribute("href");
}

test("after one visit, both games are played, and one is continued and reviewed, with the server dead", async ({
  onTestFinished,
}) => {
  const first = await party.device(WITH_WORKER);
  await first.clock.install();
  await first.goto("/");
  await untilKept(first);
  await party.server.kill();
  onTestFinished(party.server.start);

  let page = await newTab(first, "/rules/matchstix");
  await first.close();
  await seesHeading(page, "How to play Matchstix");
  expect(await page.locator(".matchstix-page_pack").evaluate((pack) => getComputedStyle(pack).display)).toBe("grid");
  await page.getByRole("link", { name: "Privacy" }).click();
  await seesHeading(page, "Cookies");
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await tap(gameBox(page, "Matchstix"), "Host");
  await sees(gameBox(page, "Matchstix"), "cannot be reached");
  await page.getByLabel("Room code").fill("BCDFG");
  await tap(page, "Join");
  await sees(page.getByRole("form"), "cannot be reached");
  await page.context().setOffline(true);
  await sees(page, "hosting or joining a room needs a connection");

  await startAgainstABot(page, "Match Maker");
  for (const choice of ["Tiny", "No clock"]) await choose(page, choice);
  await deal(page);
  await windToYourMove(page);
  await tapCard(
    page,
    (await page.locator(".match-maker-grid_place[aria-disabled=false]").first().getAttribute("aria-label")).slice(0, 2),
  );
  await expect.poll(async () => (await viewOf(page)).game.up).toHaveLength(1);
  const board = await readBoard(page);
  page = await closeAndContinue(page);
  expect(await readBoard(page)).toEqual(board);
  await finishMatchMaker(page);
  await page.goto(await review(page));
  await page.locator(".playback").waitFor();

  await page.goto("/");
  await startAgainstABot(page, "Matchstix");
  await deal(page);
  await tap(page, "Take a quick lesson");
  await seesHeading(page, "Move a stick");
  await page.keyboard.press("Escape");
  await windToYourMove(page);
  await moveAStick(page);

  for (const game of ["match-maker", "matchstix"]) {
    await page.goto(`/daily/${game}`);
    await page.locator(".game-layout").waitFor();
  }
});

test.for(["/deck", "/play/match-maker"])("a first visit to %s keeps the app too", async (path) => {
  const page = await party.device(WITH_WORKER);
  await page.goto(path);
  await untilKept(page);
});

test("nothing is kept until an invited game is over, and then the app opens on a network that hangs", async ({
  onTestFinished,
}) => {
  const proxy = await startProxy(party.server.port);
  onTestFinished(proxy.stop);
  const host = await party.clients.host();
  const page = await party.device({ ...WITH_WORKER, baseURL: proxy.url });
  await joinRoom(page, host.room.code, "Sam");
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny", clock: "off" } });
  await playMatchMaker([page], () => host.events.length > 4);
  expect(await page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length)).toBe(0);
  await playMatchMaker([page]);
  await untilKept(page);

  const invite = await page.reload();
  expect(invite.fromServiceWorker()).toBe(true);
  expect(invite.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
  expect(await page.locator("meta[property='og:title']").getAttribute("content")).toContain("Come and play");
  const [health] = await Promise.all([
    page.waitForResponse("/api/health"),
    page.evaluate(() => void fetch("/api/health")),
  ]);
  expect(health.fromServiceWorker()).toBe(false);

  proxy.swallow();
  const kept = await page.goto("/");
  expect(kept.headers()["content-security-policy"]).toContain("frame-ancestors 'none'");
  await tap(gameBox(page, "Matchstix"), "Play alone");
  await deal(page);
});

test("a new release reaches a tab that is always open, and leaves a running game its page and its chunks", async ({
  onTestFinished,
}) => {
  const home = await party.device(WITH_WORKER);
  await home.clock.install();
  await home.goto("/");
  await untilKept(home);
  const old = await releaseOf(home);
  const playing = await newTab(home, "/play/matchstix");
  await deal(playing);

  await deploy(old, "2nd-id");
  await home.clock.fastForward(3_600_000);
  await expect.poll(() => releaseOf(home)).toBe("2nd-id");
  const hasTakenOver = () =>
    home.evaluate(() => caches.match("/older-windows.json", { cacheName: "release-2nd-id" }).then(Boolean));
  await expect.poll(hasTakenOver).toBe(true);
  await home.reload();

  // Its chunk is gone from the server, and this page has never asked for it.
  await tap(playing, "Take a quick lesson");
  await seesHeading(playing, "Move a stick");
  expect(await releaseOf(playing)).toBe(old);
  expect(await keptReleases(home)).toEqual([`release-${old}`, "release-2nd-id"]);

  await playing.close();
  await party.server.kill();
  onTestFinished(party.server.start);
  await home.reload();
  await button(home, "Continue").waitFor();
  expect(await releaseOf(home)).toBe("2nd-id");
  await expect.poll(() => keptReleases(home)).toEqual(["release-2nd-id"]);
});

test("a new release is not fetched while someone is joining", async () => {
  const page = await party.device(WITH_WORKER);
  await page.goto("/");
  await untilKept(page);
  const old = await releaseOf(page);
  await deploy(old, "3rd-id");

  const { room } = await party.clients.host();
  await page.goto(`/join/${room.code}`);
  expect(await releaseOf(page)).toBe("3rd-id");
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.ready);
  await registration.evaluate((it) => void it.update());
  await expect.poll(() => registration.evaluate(({ installing }) => installing?.state)).toBe("installing");
  await enterName(page, "Sam");
  await button(page, "Room and players").waitFor();
  expect(await keptReleases(page)).toEqual([`release-${old}`]);
});
