import { expect, onTestFinished, test } from "vitest";
import { gather } from "../scenes/guests.ts";
import { dealRace, endCount, raceTo } from "../scenes/racers.ts";
import { startProxy } from "../support/proxy.ts";
import { cardLabels, playMatchMaker } from "./support/match-maker.ts";
import { byClicks, goodMove, hand } from "./support/matchstix.ts";
import {
  amongMoreChoices,
  button,
  choose,
  joinRoom,
  members,
  openMenu,
  places,
  sees,
  summary,
  tap,
  useToolsInMenu,
  watchRoom,
} from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty();

const pupils = (count) => Array.from({ length: count }, (_, index) => `Pupil ${index + 1}`);
const banner = (page) => page.getByRole("heading", { level: 1 });
const leaders = (page) => page.getByRole("list", { name: "Leaders" }).getByRole("listitem");
const progress = async (page) => Number(await page.getByRole("meter").getAttribute("aria-valuenow"));

/** Keeps the newest of each part that the room sends to this page. */
function overhear(page) {
  const heard = { page };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => payload !== "pong" && Object.assign(heard, JSON.parse(payload))),
  );
  return heard;
}

/** Thirty scripted racers, a TV, Sam who hosts, and Alex on a line that can be cut. */
async function aClass(game) {
  const [crowd, proxy] = [await gather(party.clients, game, pupils(30)), await startProxy(party.server.port)];
  onTestFinished(() => Promise.all([crowd.disperse(), proxy.stop()]));
  const [sam, alex] = [overhear(await party.device()), overhear(await party.device({ ...PHONE, baseURL: proxy.url }))];
  await joinRoom(sam.page, crowd.code, "Sam");
  await joinRoom(alex.page, crowd.code, "Alex");
  const tv = await watchRoom(await party.device({ viewport: { width: 1280, height: 720 } }), crowd.code);
  await crowd.host.do({ type: "make-host", member: sam.you });
  await tap(sam.page, "Start");
  return { crowd, proxy, sam, alex, tv };
}

async function dealAndGo({ crowd, sam, alex, tv }) {
  await tap(sam.page, "Deal");
  await crowd.host.until(({ game }) => game);
  await endCount(crowd.people, party.server.wind);
  // A screen calls out only what changes once it is up.
  await Promise.all([sam.page, alex.page, tv].map((page) => sees(banner(page), "Go!")));
}

/** A reload and a cut line each leave a phone's board as it was. */
async function reloadAndCut({ proxy, sam, alex }, read) {
  const before = [await read(sam.page), await read(alex.page)];
  proxy.cut();
  await sam.page.reload();
  await sees(alex.page, "You are offline");
  proxy.restore();
  await alex.page.locator(".notices_offline").waitFor({ state: "detached" });
  await expect.poll(async () => [await read(sam.page), await read(alex.page)]).toEqual(before);
}

test("two phones and a TV race at Match Maker among thirty others, through a reload and a cut line", async () => {
  const room = await aClass("match-maker");
  const { crowd, tv } = room;
  const [sam, alex] = [room.sam.page, room.alex.page];
  await sees(summary(sam), "Race");
  await amongMoreChoices(sam, async (more) => {
    await sees(more, "We recommend Race. In turns, about 21 of these 32 players would never get a turn.");
    expect(await more.getByRole("group", { name: "Clock" }).count()).toBe(0);
  });
  await dealAndGo(room);

  await raceTo(crowd.people.slice(6, 7), () => 3, party.server.wind);
  await sees(banner(tv), "Pupil 7 takes the lead!");
  await sees(banner(sam), "Place 2 of 32 Pupil 7 is 3 ahead");
  await raceTo(crowd.people, (seat) => 2 + (seat % 5), party.server.wind);
  await expect.poll(() => leaders(tv).allTextContents()).toEqual(Array(6).fill(expect.stringMatching(/ 6 pairs$/)));
  expect(await tv.locator(".track_mark").count()).toBe(32);
  expect(await cardLabels(tv)).toEqual([]);

  const hasAPair = (page) => async () => (await progress(page)) > 0;
  await Promise.all([sam, alex].map((page) => playMatchMaker([page], hasAPair(page))));
  const gone = async (page) => (await cardLabels(page)).filter((label) => label.endsWith("empty"));
  await reloadAndCut(room, gone);

  // The closing clock is as long as the winner's time, and must outlast the rest of this test on a slow machine.
  await party.server.wind(crowd.code, 30_000);
  // From here on the others are still, so each miss turns back with no update.
  await playMatchMaker([alex], async () => room.alex.board.result);
  await sees(banner(tv), "Alex finishes first!");
  await Promise.all([tv, sam].map((page) => page.getByRole("timer", { name: /The race ends in/ }).waitFor()));
  await expect.poll(() => leaders(alex).first().textContent()).toMatch(/^Alex \d:\d\d\.\d$/);
  await sees(alex.getByRole("log"), "You finished, in place 1 of 32.");
  expect(await sam.getByRole("log").textContent()).toMatch(/^Alex finishes first! ?The race ends in \d+ seconds\.$/);

  const late = await joinRoom(await party.device(), crowd.code, "Noor");
  await sees(leaders(late).first(), "Alex");
  expect(await cardLabels(late)).toEqual([]);

  await tap(sam, "Pause or end the race");
  await tap(sam, "End the race");
  await sees(places(tv).first(), "Alex");
  expect(await tv.getByText("Sam", { exact: true }).filter({ visible: true }).count()).toBe(0);
  await expectOwnLineInView(sam, "Sam", /\d pairs?/);
  await expectOwnLineInView(alex, "Alex", /\d:\d\d\.\d/);
  expect(await button(late, "Review and replay").count()).toBe(0);
  await expectOwnReplay(sam, "Sam");

  await tap(sam, "Play again");
  await sees(summary(sam), "Race");
});

test("two phones and a TV race at Matchstix among thirty others, through a pause, until the clock closes", async () => {
  const room = await aClass("matchstix");
  const { crowd, sam, alex, tv } = room;
  await amongMoreChoices(sam.page, (more) => sees(more, "26 of these 32 players would have no seat"));
  await choose(sam.page, "5 cards");
  expect(await sam.page.locator(".panel").getByRole("group").count()).toBe(1);
  await dealAndGo(room);
  await raceTo(crowd.people, (seat) => 2 + (seat % 3), party.server.wind);
  expect(await button(sam.page, "Hint").count()).toBe(0);

  async function moveUntil(phone, enough) {
    while (!enough(phone.board)) {
      await expect.poll(() => phone.board.status, { interval: 20 }).not.toBe("paused");
      const { board, page, you } = phone;
      await page.locator(".game-layout:not(.game-layout_urgent)").waitFor();
      await byClicks(page, goodMove({ you, game: board }));
      await expect.poll(() => phone.board.turn, { interval: 20 }).toBeGreaterThan(board.turn);
    }
  }
  await Promise.all([sam, alex].map((phone) => moveUntil(phone, ({ pile }) => pile < 49)));
  await expect.poll(() => Promise.all([progress(sam.page), progress(alex.page)])).toEqual([1, 1]);

  await tap(sam.page, "Pause or end the race");
  await tap(sam.page, "Pause");
  await sees(banner(alex.page), "Paused");
  expect(await hand(alex.page).count()).toBe(0);
  await tap(sam.page, "Resume");

  await moveUntil(alex, ({ result }) => result);
  await sees(banner(tv), "Alex finishes first!");
  await raceTo(crowd.people.slice(0, 1), () => 5, party.server.wind);
  await sees(banner(tv), "Pupil 1 finishes!");
  await sees(tv, "2 of 32");
  expect(await tv.locator(".track_flame").count()).toBe(2);
  expect(await tv.locator(".matchstix-drawings_card").count()).toBe(0);

  await party.server.wind(crowd.code, crowd.host.game.limit);
  await expectOwnLineInView(sam.page, "Sam", /1 card/);
  await expectOwnReplay(alex.page, "Alex");
});

test("a remote brings up the TV's controls during a race", async () => {
  const crowd = await gather(party.clients, "match-maker", pupils(2));
  onTestFinished(crowd.disperse);
  const tv = await watchRoom(await party.device(TV), crowd.code);
  await dealRace(crowd, { level: "easy" });
  await tv.locator(".track").waitFor();
  await tv.keyboard.press("ArrowDown");
  await tv.getByRole("button", { name: "Hide code" }).click();
  await expect.poll(() => tv.locator(".invite-card_code").textContent()).toBe("•••••");
});

test("the first finisher is called even if the call before runs out at that very moment", async () => {
  const crowd = await gather(party.clients, "match-maker", pupils(2));
  onTestFinished(crowd.disperse);
  const tv = await watchRoom(await party.device(TV), crowd.code);
  await dealRace(crowd, { level: "easy" });
  await endCount(crowd.people, party.server.wind);
  await sees(banner(tv), "Go!");
  await tv.evaluate(endCallsAsTheFirstIsDrawn);

  const { goal } = crowd.host.game;
  await raceTo([crowd.host], () => goal - 1, party.server.wind);
  await tv.locator(".race-screen_call:is([data-news=leads], [data-news=nearly])").waitFor();
  await raceTo([crowd.host], () => goal, party.server.wind);
  await tv.waitForFunction(() => "callsEnded" in window);
  expect(await tv.evaluate(() => window.callsEnded)).toBeGreaterThan(0);
  expect(await banner(tv).textContent()).toContain("Pupil 1 finishes first!");
});

/** Runs in the page. A call's two seconds pass only then, for those whose timers have not been cleared. */
function endCallsAsTheFirstIsDrawn() {
  const [set, clear, held] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (act, wait, ...rest) => {
    if (wait !== 2000) return set(act, wait, ...rest);
    const id = set(() => {}, 0);
    held.set(id, () => act(...rest));
    return id;
  };
  window.clearTimeout = (id) => held.delete(id) || clear(id);
  new MutationObserver((_, observer) => {
    if (!document.querySelector(".race-screen_call[data-news=first]")) return;
    observer.disconnect();
    const callsEnded = held.size;
    for (const act of held.values()) act();
    set(() => Object.assign(window, { callsEnded }), 200);
  }).observe(document.body, { subtree: true, childList: true, attributes: true });
}

test("a race against a bot runs on the device, with a count of three and a lock that ends by itself", async () => {
  const page = await party.device();
  await page.goto("/play/match-maker/bots");
  await tap(page, "Start");
  await choose(page, "Race");
  await tap(page, "Deal");
  await page.getByRole("timer", { name: /[123] seconds? left/ }).waitFor();
  await playMatchMaker([page], () => page.locator(".game-layout_urgent").count());
  await page.locator(".game-layout_urgent").waitFor({ state: "detached" });
  expect((await cardLabels(page)).filter((label) => !/face down|empty/.test(label))).toEqual([]);
  await sees(page.getByRole("log"), "No match.");

  await tap(page, "How to play");
  await sees(page, "This is a race.");
  await page.keyboard.press("Escape");
  await tap(page, "Pause or end the race");
  await tap(page, "End the race");
  await expectOwnLineInView(page, "Player", /\d pairs?/);
});

test("guests share their owner's board, so Race is chosen for seven only if they have several devices", async () => {
  const [owner, sam] = [await party.clients.host(), overhear(await party.device())];
  for (const name of pupils(6)) await owner.do({ type: "add-guest", name });
  await joinRoom(sam.page, owner.room.code, "Sam");
  await owner.do({ type: "make-host", member: sam.you });
  await tap(sam.page, "Start");
  await sees(summary(sam.page), "Race");
  await amongMoreChoices(sam.page, (more) => sees(more, "everyone at one device shares one board"));

  await useToolsInMenu(sam.page, "Sam", "Just watch");
  await sees(summary(sam.page), "Take turns");
});

test("a guest races on while their owner just watches, and the host's pause hides the board", async () => {
  const [host, sam] = [await party.clients.host(), overhear(await party.device())];
  await joinRoom(sam.page, host.room.code, "Sam");
  const owner = await party.clients.join(
    host.room.code,
    "",
    await sam.page.evaluate(() => history.state.identity.token),
  );
  await owner.do({ type: "add-guest", name: "Kit" });
  await owner.do({ type: "sit-out", member: owner.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" }, mode: "race" });
  await endCount([host], party.server.wind);
  await playMatchMaker([sam.page], () => sam.board?.up.length > 0);
  await host.do({ type: "pause", paused: true });
  await sees(banner(sam.page), "Paused");
  expect(await sam.page.locator(".match-maker-grid_place").filter({ visible: true }).count()).toBe(0);
});

test("among a hundred, a host finds one person in the menu, and the TV names them all", async () => {
  const crowd = await gather(party.clients, "match-maker", [...pupils(98), "José"]);
  onTestFinished(crowd.disperse);
  const sam = await joinRoom(await party.device(), crowd.code, "Sam");
  const tv = await watchRoom(await party.device(TV), crowd.code);
  await crowd.host.do({ type: "make-host", member: crowd.host.room.members.at(-1).id });
  await expect.poll(() => members(tv).count()).toBe(100);

  const menu = await openMenu(sam);
  await tap(menu, "Show all 100");
  await expect.poll(() => members(menu).count()).toBe(100);
  await menu.getByRole("searchbox").fill(" jose");
  await sees(menu, "1 player found");
  await members(menu).click();
  for (const tool of ["Remove", "Yes, remove"]) await tap(sam, tool);
  await sees(menu, "Nobody here has that name.");
  await expect.poll(() => members(tv).count()).toBe(99);
});

async function expectOwnLineInView(page, name, score) {
  const line = places(page).filter({ hasText: name });
  expect(await line.textContent()).toMatch(score);
  const { y, height } = await line.boundingBox();
  expect(y).toBeGreaterThan(0);
  expect(y + height).toBeLessThan(PHONE.viewport.height);
}

async function expectOwnReplay(page, name) {
  await tap(page, "Review and replay");
  const link = await page.getByRole("link", { name: /replay/i }).getAttribute("href");
  await page.keyboard.press("Escape");
  const replay = await page.context().newPage();
  await replay.goto(link);
  await replay.locator(".game-layout_board").waitFor();
  expect(await replay.getByRole("list", { name: "Scores" }).locator("bdi").allTextContents()).toEqual([name]);
  await replay.close();
}
