import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { deal, finishMatchMaker, gameBox, savedRoom, savedText, setHidden, takeWay, viewOf } from "./support/device.ts";
import { card, readBoard, tapCard } from "./support/match-maker.ts";
import { button, choose, members, openMenu, scores, sees, seesHeading, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();
const sample = (game) => readFileSync(`test/browser/samples/saved-game-v1-${game}.json`, "utf8");

async function atHome(prepare = () => {}) {
  const page = await party.device();
  await page.clock.install();
  await page.addInitScript(prepare);
  await page.goto("/");
  return page;
}

async function flipAlone(page) {
  await tap(gameBox(page, "Match Maker"), "Play alone");
  await tap(page, "Deal");
  await tap(page, "A1, face down");
  await sees(page.getByRole("log"), /You flipped A1/);
}

const faceUp = async (page) => Object.entries(await readBoard(page)).filter(([, shows]) => shows !== "face down");

test("a game with three bots has no invite or lock, and tells the server nothing, up to its replay link", async () => {
  const page = await atHome();
  const asked = [];
  page.on("request", (request) => asked.push(new URL(request.url()).pathname));
  page.on("websocket", (socket) => asked.push(socket.url()));

  await takeWay(page, "Match Maker", "Play with bots");
  for (const count of [3, 4]) {
    await tap(page, "Add a bot");
    await expect.poll(() => members(page).count()).toBe(count);
  }
  expect(await page.locator(".lobby_invite").count()).toBe(0);
  await tap(page, "Start");
  await page.getByRole("radio", { name: "Easy", exact: true }).click();
  await deal(page);
  const menu = await openMenu(page);
  await members(menu).first().waitFor();
  expect(await menu.textContent()).not.toMatch(/Lock|Just watch|code|link/i);
  await tap(menu, "Close");

  await finishMatchMaker(page);
  await tap(page, "Review and replay");
  expect(await page.getByRole("link", { name: "Watch replay" }).getAttribute("href")).toMatch(/^\/replay#./);
  expect(asked.filter((path) => !/^\/assets\/|^\/favicon/.test(path))).toEqual([]);
});

test("nothing runs while the page is hidden, and the clock goes on from where it stood", async () => {
  const page = await atHome();
  await tap(gameBox(page, "Match Maker"), "Play alone");
  await choose(page, "Double");
  await deal(page);
  await tapCard(page, "A1");
  await page.clock.fastForward(20_000);
  const [before, up] = [await viewOf(page), await faceUp(page)];

  await setHidden(page, true);
  await sees(page, "Paused");
  expect(await page.evaluate(() => document.elementFromPoint(195, 400).className)).toBe("play-page_pausedCover");
  await page.clock.fastForward(2 * 86_400_000);
  await setHidden(page, false);
  await sees(page.getByRole("list", { name: "Your game" }), /^0:[23]\d$/);
  expect([await viewOf(page), await faceUp(page)]).toEqual([before, up]);
  expect(await page.getByText(/offline|Paused/).count()).toBe(0);

  await page.clock.fastForward(40_000);
  await expect.poll(async () => (await savedRoom(page)).stage.moves).toBe(2);
});

test("a game is put away by ×, asked about before another replaces it, and runs in one tab at a time", async () => {
  const page = await atHome();
  await flipAlone(page);
  const up = await faceUp(page);
  await tap(page, "Leave");
  await tap(gameBox(page, "Matchstix"), "Play alone");
  await sees(page, /game of .*Match Maker.* is not finished/);
  await tap(page, "Continue it");
  await expect.poll(() => faceUp(page)).toEqual(up);

  const second = await page.context().newPage();
  await second.goto("/");
  await tap(second, "Continue");
  await seesHeading(page, "You are playing elsewhere");
  await tap(second, "B1, face down");
  await sees(second.getByRole("log"), /You flipped B1/);
  await tap(page, "Play here");
  await seesHeading(second, "You are playing elsewhere");
  await scores(page).waitFor();
  expect((await savedRoom(page)).stage.moves).toBe(2);

  await page.goBack();
  await tap(gameBox(page, "Matchstix"), "Play alone");
  await tap(page, "Start a new game");
  await page.getByRole("radio", { name: "Solitary", checked: true }).waitFor();
});

test("× between games of Pass and play keeps the evening, and a new game asks before it erases it", async () => {
  const page = await atHome();
  await page.goto("/play/match-maker/together");
  for (const [seat, name] of ["Ann", "Ben"].entries()) await page.getByLabel(`Player ${seat + 1}`).fill(name);
  await tap(page, "Next");
  await choose(page, "Tiny");
  await deal(page);
  await finishMatchMaker(page);
  await tap(page, "Leave");
  await sees(page, "Your evening of Pass and play is waiting");
  await tap(gameBox(page, "Matchstix"), "Play alone");
  await seesHeading(page, "You have an evening going");
  await tap(page, "Continue it");
  await page.locator(".final-count").waitFor();
  expect((await savedRoom(page)).evening.games).toBe(1);
});

test("a tab that has not yet heard of another's claim shows no move, and saves none", async () => {
  const page = await atHome();
  await flipAlone(page);
  // A tab is never told of its own writes.
  const claimed = (await savedText(page)).replace(/"holder":"\w+"/, '"holder":"another"');
  await page.evaluate((text) => localStorage.setItem("matchbox:game", text), claimed);
  await tapCard(page, "B1");
  await seesHeading(page, "You are playing elsewhere");
  expect(await savedText(page)).toBe(claimed);
});

test("a stored sample opens, and a damaged or later one says so and is left as it is", async () => {
  const page = await atHome();
  const whole = sample("match-maker").trim();
  const store = async (text, path) => {
    await page.goto("/notices.txt");
    await page.evaluate((stored) => localStorage.setItem("matchbox:game", stored), text);
    await page.goto(path);
  };
  await store(whole, "/");
  await tap(page, "Continue");
  await card(page, "A1").waitFor();
  expect(await faceUp(page)).toHaveLength(1);

  const spoilt = [
    whole.replace('"members":', '"lost":'),
    whole.replace('"state":', '"lost":'),
    whole.replace(/"rows":.*/, '"rows":{}}}'),
    whole.replace(/"room":\{"version":\d+/, '"room":{"version":99'),
    whole.replace('"value":{"version":1', '"value":{"version":2'),
    whole.slice(0, 200),
  ];
  for (const text of spoilt) {
    await store(text, "/play");
    await seesHeading(page, "Your saved game cannot be opened");
    expect(await savedText(page)).toBe(text);
  }
  await page.goto("/");
  await sees(page, "Your saved game is damaged");
  await tap(gameBox(page, "Match Maker"), "Play alone");
  await tap(page, "Start a new game");
  await button(page, "Deal").waitFor();
});

test("with storage blocked and a service worker refused, a game says so, and lasts as long as its tab", async () => {
  const page = await atHome(() => {
    const refuse = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    for (const name of ["localStorage", "sessionStorage"]) Object.defineProperty(window, name, { get: refuse });
    navigator.serviceWorker.register = async () => refuse();
  });
  await flipAlone(page);
  await sees(page, "This browser is not saving your game");
  const up = await faceUp(page);
  await page.reload();
  await expect.poll(() => faceUp(page)).toEqual(up);
  await tap(page, "Leave");
  await tap(page, "Continue");
  await expect.poll(() => faceUp(page)).toEqual(up);
});

test("Host and Join show that they are waiting, and their late answers leave another page alone", async () => {
  const { room } = await party.clients.host();
  const page = await atHome();
  const held = [];
  await page.route("/api/rooms{,/*}", (route) => held.push(route));
  await tap(gameBox(page, "Match Maker"), "Host");
  await tap(page, "Opening…");
  await page.getByLabel("Room code").fill(room.code);
  await tap(page, "Join");
  await button(page, "Looking…").waitFor();
  await tap(gameBox(page, "Matchstix"), "Play alone");
  await button(page, "Deal").waitFor();

  expect(held).toHaveLength(2);
  for (const route of held) await route.fulfill({ response: await route.fetch() });
  await deal(page);
  expect(new URL(page.url()).pathname).toBe("/play");
});
