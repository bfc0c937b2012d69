import { expect, test } from "vitest";
import { CODE_LETTERS } from "../../src/protocol/room-code.ts";
import { enterName, hostRoom, joinRoom, memberNames, scores, sees, seesHeading, tap } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

// A name that is not localhost, so that the browser treats the server as plain HTTP on a home network.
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
    ["   ", /can see/],
    ["\u200b\u200d", /can see/],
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

test("a code joins in either case, with spaces or dashes, in full-width letters or as a whole link", async () => {
  const { code } = (await party.clients.host()).room;
  const [head, tail] = [code.slice(0, 3), code.slice(3)];
  const fullWidth = String.fromCharCode(...[...code].map((letter) => letter.charCodeAt(0) + 0xfee0));
  const page = await party.device();
  for (const typed of [
    `${head} ${tail}`.toLowerCase(),
    ` ${head}-${tail} `,
    fullWidth,
    `${party.server.url}/join/${code}`,
  ]) {
    await enterCode(page, typed);
    await page.getByLabel("Your name").waitFor();
    expect(page.url()).toBe(`${party.server.url}/join/${code}`);
  }
  await joinRoom(page, encodeURIComponent(`${head} ${tail}`.toLowerCase()), "Sam");
  await sees(page, code);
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

test("the invite link is copied on plain HTTP too", async () => {
  const baseURL = `http://matchbox.test:${party.server.port}`;
  const page = await party.device({ ...PHONE, baseURL });
  const code = await hostRoom(page, "Sam");
  expect(await page.evaluate(() => "clipboard" in navigator)).toBe(false);
  await tap(page, "Copy link");
  await sees(page, "Link copied");

  await page.goto("/");
  await page.getByLabel("Room code").press("ControlOrMeta+V");
  expect(await page.getByLabel("Room code").inputValue()).toBe(`${baseURL}/join/${code}`);
});
