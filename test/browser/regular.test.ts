import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coordinate } from "../../src/games/match-maker/board.ts";
import { decodeChallenge } from "../../web/links/challenge.ts";
import { addDays } from "../../web/ui/calendar.ts";
import { gameBox, takeWay } from "./support/device.ts";
import { cardLabels, playMatchMaker, tapCard } from "./support/match-maker.ts";
import { button, enterName, hostRoom, sees, seesHeading, startAndDeal, tap } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const link = (scope, name) => scope.getByRole("link", { name });
const phone = (options) => party.device({ ...PHONE, permissions: ["clipboard-read", "clipboard-write"], ...options });

async function copiedLink(page, label) {
  await tap(page, label);
  return whatWasCopied(page);
}

async function whatWasCopied(page) {
  await sees(page, "Copied");
  return (await page.evaluate(() => navigator.clipboard.readText())).split("\n").at(-1);
}

async function phoneWith(stored, moment, timezoneId = "UTC") {
  const page = await phone({ timezoneId });
  await page.clock.setFixedTime(moment);
  await page.goto("/notices.txt");
  await page.evaluate((stored) => Object.assign(localStorage, stored), stored);
  return page;
}

const sample = (name) => readFileSync(new URL(`samples/${name}.json`, import.meta.url), "utf8");
// The first version's storage: results on 7 and 8 March, and the puzzle of the 9th begun.
const FIRST_VERSION = {
  ...JSON.parse(sample("device-storage-v1")).local,
  "matchbox:daily:matchstix": sample("daily-matchstix"),
};

test("storage of the first version shows its streak and its calendar, and any past day can be opened", async () => {
  const page = await phoneWith(FIRST_VERSION, "2027-03-09T12:00:00Z");
  await page.goto("/");
  await link(gameBox(page, "Match Maker"), "Today's puzzle New").waitFor();
  await link(gameBox(page, "Matchstix"), "Today's puzzles Begun").waitFor();
  await link(page, "2 days in a row").click();
  await link(page, /^8 March 2027: \d+ minus points and .* par/).waitFor();
  await sees(page, "Your last 2 puzzles");
  expect(await link(page, /March 2027/).count()).toBe(9);
  await tap(page, "A month earlier");
  await link(page, "28 February 2027: Not played").click();
  await seesHeading(page, "28 February 2027");
  await sees(page, "mends no streak");
  await page.goBack();
  await seesHeading(page, "Feb 2027");
  await page.goto("/daily/matchstix/1999-05");
  await seesHeading(page, "Jan 2026");
  expect(await page.getByRole("button", { name: /earlier/, disabled: true }).count()).toBe(2);

  for (const [date, heading] of [
    ["2027-03-10", "Not out yet"],
    ["2027-02-29", "No such day"],
    ["2027-03-08).", "minus points"],
  ]) {
    await page.goto(`/daily/matchstix/${date}`);
    await seesHeading(page, heading);
  }
  await link(page, "Today's Match Maker").click();
  await seesHeading(page, "9 March 2027");
});

test("a remote's first press at home finds the TV, and its arrows reach the ways to play", async () => {
  const tv = await party.device(TV);
  const press = async (...keys) => {
    for (const key of keys) await tv.keyboard.press(key);
  };
  await tv.goto("/");
  await gameBox(tv, "Matchstix").waitFor();
  await press("ArrowDown", "Enter");
  await seesHeading(tv, "Watch on this screen");

  await tv.goto("/");
  await tv.getByLabel("Room code").fill("BD");
  await press("ArrowLeft", "C");
  expect(await tv.getByLabel("Room code").inputValue()).toBe("BCD");
  await press(...Array(8).fill("ArrowDown"), "Enter");
  await tv.getByRole("dialog").waitFor();
  await press("ArrowDown", "ArrowUp", "Enter");
  await seesHeading(tv, "Matchstix calendar");
});

test("the home page has a dozen controls, and Race on it opens a table that is set to race", async () => {
  const page = await phone();
  await page.goto("/");
  await gameBox(page, "Matchstix").waitFor();
  expect(await page.locator("a, button, input").count()).toBeLessThanOrEqual(12);
  await takeWay(page, "Match Maker", "Race");
  await enterName(page, "Sam");
  await tap(page, "Start");
  await tap(page, "Deal");
  await sees(page, "Get ready…");
});

test("a streak moves by file or by link, and only once", async () => {
  const old = await phoneWith(FIRST_VERSION, "2027-03-08T11:30:00Z");
  await old.goto("/");
  await tap(old, "Rules, privacy and more");
  await link(old, "Move to another device").click();
  const url = await copiedLink(old, "Send a link");
  const [download] = await Promise.all([old.waitForEvent("download"), tap(old, "Save a file")]);

  // Here it is still the day before.
  const page = await phoneWith({}, "2027-03-08T10:30:00Z", "Pacific/Niue");
  await page.goto(url);
  await sees(page, "Your name, Zoë");
  await page.goto("/move");
  await page.getByLabel("Open a file").setInputFiles(await download.path());
  await sees(page, "A Matchstix streak of 2 days");
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
  await tap(page, "Add");
  await link(page, "Go to the home page").click();
  await link(page, "2 days in a row").waitFor();
  await page.goto(url);
  await seesHeading(page, "Nothing new");
  await page.goto("/daily/matchstix/2027-03-08");
  await seesHeading(page, "minus points");
});

test("ten years of results open at home, which follows the date at midnight, and in the calendar", async () => {
  const days = Array.from({ length: 3653 }, (_, ago) => [addDays("2027-03-09", -ago), { slips: ago % 20, hints: 0 }]);
  const diary = JSON.stringify({ version: 1, value: { scores: Object.fromEntries(days), progress: {} } });
  const page = await phoneWith({ "matchbox:diary:matchstix": diary }, "2027-03-09T12:00:00Z");
  await page.goto("/");
  await link(page, "Today's puzzles Done").waitFor();
  await page.clock.setFixedTime("2027-03-10T00:01:00Z");
  await link(gameBox(page, "Matchstix"), "Today's puzzles New").waitFor();
  await link(page, "3,653 days in a row").click();
  await sees(page, "Your last 7 puzzles");
});

test("a room's lone game is sent as a challenge, played unseen through a reload, and sent back", async () => {
  const sam = await phone();
  await hostRoom(sam, "Sam");
  await startAndDeal(sam, "Tiny");
  await playMatchMaker([sam]);
  await tap(sam, "Challenge a friend");
  const challenge = await copiedLink(sam, "Send the link");

  const alex = await phone();
  await alex.clock.install();
  await alex.goto(challenge.slice(0, -5));
  await seesHeading(alex, "This link was cut short");
  await alex.goto(`${challenge}).`);
  await seesHeading(alex, "Sam challenges you");
  await tap(alex, "Play");
  await expect
    .poll(async () => (await cardLabels(alex)).filter((label) => label.includes("face down")))
    .toHaveLength(12);
  await tapCard(alex, "A1");
  const board = await cardLabels(alex);
  await alex.reload();
  await expect.poll(() => cardLabels(alex)).toEqual(board);
  await playOut(alex, challenge);
  await seesHeading(alex, /You win|a tie/);
  // The link gives no second go.
  await alex.goto("/");
  await alex.goto(`${challenge}?utm_source=chat`);
  await seesHeading(alex, /You win|a tie/);
  await tap(alex, "Send yours back");
  await alex.getByLabel("Your name").fill("Sam");
  await alex.getByLabel("Your name").press("Enter");
  const reply = await whatWasCopied(alex);

  // Someone else in the group can tell the two apart, and may have a go until they have watched one.
  const cy = await phone();
  await cy.goto(reply);
  await Promise.all([sees(cy, "Challenger"), sees(cy, "Opponent"), link(cy, "Play this deal").waitFor()]);
  await link(cy, "Watch replay").first().click();
  await cy.getByRole("slider").press("End");
  await seesHeading(cy, "Finished!");
  await cy.goto(challenge);
  await seesHeading(cy, "You have seen this deal");

  await sam.goto(challenge);
  await seesHeading(sam, "This is your own challenge");
  await sam.goto(reply);
  const results = sam.getByRole("list", { name: "Results" }).getByRole("listitem");
  await expect
    .poll(() => results.allTextContents())
    .toEqual([expect.stringMatching(/^You\d+ miss/), expect.stringMatching(/^Sam0 misses/)]);
  expect(await link(sam, "Play this deal").count()).toBe(0);

  // Sam never left the room, so the home page leads back into it, until the × is tapped.
  await sam.goto("/");
  await tap(sam, "Go back");
  await button(sam, "Play again").waitFor();
  await tap(sam, "Leave");
  await gameBox(sam, "Matchstix").waitFor();
  expect(await button(sam, "Go back").count()).toBe(0);
});

/** Finishes a challenge without a miss, once A1 has been flipped. */
async function playOut(page, url) {
  const { cards } = decodeChallenge(url.split("#")[1]).results[0].steps[0].state;
  const places = [...new Set(cards)].flatMap((picture) => [cards.indexOf(picture), cards.lastIndexOf(picture)]);
  for (const place of places.slice(1)) await tapCard(page, coordinate(place, 3));
  await page.clock.fastForward(3000);
}
