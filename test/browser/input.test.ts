import { expect, test } from "vitest";
import { CODE_LETTERS } from "../../src/protocol/room-code.ts";
import { enterName, joinRoom, memberNames, scores, sees, seesHeading, tap } from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);

async function enterCode(page, typed) {
  await page.goto("/");
  await page.getByLabel("Room code").fill(typed);
  await tap(page, "Join");
}

test("a name with nothing visible, or too long, is refused with a message, and what was typed stays", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  for (const [name, message] of [
    ["", /can see/],
    ["x".repeat(21), /too long/],
  ]) {
    await page.goto(`/join/${host.room.code}`);
    await enterName(page, name);
    await sees(page.getByRole("alert"), message);
    expect(await page.getByLabel("Your name").inputValue()).toBe(name);
  }
  await enterName(page, "Sam");
  await expect.poll(() => memberNames(page)).toEqual(["Host", "Sam"]);
});

test("names in any script, or that look like code, are shown as typed and the layout holds", async () => {
  const names = ["__proto__", "Zoë", "李雷", "علي", "👨‍👩‍👧‍👦", "W".repeat(20), "﷽".repeat(20)];
  const host = await party.clients.host("match-maker", names[0]);
  for (const name of names.slice(1)) await party.clients.join(host.room.code, name);
  const page = await party.device({ viewport: { width: 320, height: 568 } });
  await joinRoom(page, host.room.code, "<b>Al</b>");
  expect(await memberNames(page)).toEqual([...names, "<b>Al</b>"]);
  expect(await scrollsSideways(page)).toBe(false);

  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await expect.poll(() => scores(page).locator("bdi").allTextContents()).toEqual([...names, "<b>Al</b>"]);
  const own = await scores(page).getByRole("listitem").last().boundingBox();
  expect(own.x + own.width).toBeLessThanOrEqual(320);
});

test("a code joins as people type it, and links work with what a chat app has stuck to them", async () => {
  const { code } = (await party.clients.host()).room;
  const page = await party.device();
  await enterCode(page, ` ${code.slice(0, 3)}-${code.slice(3)} `.toLowerCase());
  await page.getByLabel("Your name").waitFor();
  expect(page.url()).toBe(`${party.server.url}/join/${code}`);
  await joinRoom(page, `${code.toLowerCase()}).`, "Sam");
  await page.goto(`/Watch/${code}%E2%80%A6`);
  await sees(page, "Host will start");
});

test("a wrong code says so, and stores nothing", async () => {
  const page = await party.device();
  await enterCode(page, "hello");
  await sees(page.getByRole("alert"), "not a room code");
  await enterCode(page, "BBBBB");
  await sees(page.getByRole("alert"), /no room/i);
  expect(await page.evaluate(() => [location.pathname, localStorage.length, sessionStorage.length])).toEqual([
    "/",
    0,
    0,
  ]);
});

test("a TV's code is entered with a remote's arrows and OK alone", async () => {
  const { code } = (await party.clients.host()).room;
  const tv = await party.device(TV);
  await tv.goto("/watch");
  await tv.locator("button:focus").waitFor();
  const press = async (key, times = 1) => {
    for (let count = 0; count < times; count++) await tv.keyboard.press(key);
  };
  const pick = async (row, column) => {
    await press("ArrowUp", 4);
    await press("ArrowLeft", 4);
    await press("ArrowDown", row);
    await press("ArrowRight", column);
    await press("Enter");
  };

  // A slip, and Delete.
  await pick(1, 1);
  await pick(4, 0);
  for (const letter of code) await pick(Math.floor(CODE_LETTERS.indexOf(letter) / 5), CODE_LETTERS.indexOf(letter) % 5);
  await tv.locator("[type=submit]:focus").waitFor();
  // Sooner than a person can, an OK would be the last letter's second press.
  await press("Shift");
  await press("Enter");
  await seesHeading(tv, "Match Maker");
  await sees(tv, code);

  await press("ArrowDown");
  await press("Enter");
  await sees(tv, "Show code");
  expect(await tv.locator("body").innerText()).not.toContain(code);
  expect(await tv.getByAltText("QR code").count()).toBe(0);
});

test("a TV's code can be typed on a keyboard, with no click first", async () => {
  const { code } = (await party.clients.host()).room;
  const tv = await party.device(TV);
  await tv.goto("/watch");
  await tv.locator("button:focus").waitFor();
  await tv.keyboard.type(`${code.toLowerCase()}\n`);
  await seesHeading(tv, "Match Maker");
});
