import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { coordinate } from "../../src/games/match-maker/board.ts";
import { matchstix } from "../../src/games/matchstix/index.ts";
import { playForPar } from "../../src/games/steps.ts";
import settings from "../../web/games/match-maker/daily.ts";
import matchstixSettings from "../../web/games/matchstix/daily.ts";
import { parOf } from "../../web/solo/puzzle.ts";
import { playPuzzle } from "../web/daily/solve.ts";
import { card, cardLabels, tapCard } from "./support/match-maker.ts";
import { target } from "./support/matchstix.ts";
import { sees, seesHeading, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty();

const puzzleOn = (day) => ({ game: "match-maker", settings, day });

/** The places of each pair in a day's deal. */
function pairsOn(day) {
  const { cards } = playPuzzle(puzzleOn(day), [])[0].state;
  return [...new Set(cards)].map((picture) => ({
    picture,
    places: [cards.indexOf(picture), cards.lastIndexOf(picture)].map((place) => coordinate(place, 6)),
  }));
}

async function deviceAt(moment, timezoneId) {
  const page = await party.device({ ...PHONE, timezoneId, permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.setFixedTime(moment);
  return page;
}

async function flip(page, ...places) {
  const canBeFlipped = page.locator("[aria-disabled=false]");
  for (const place of places) {
    await card(page, place).and(canBeFlipped).waitFor();
    await tapCard(page, place);
  }
}

const take = (page, pairs) => flip(page, ...pairs.flatMap(({ places }) => places));

/** Stores a day's puzzle as played without a miss up to its last pair, which it gives. */
async function storeAllButLastPair(page, day) {
  const { cards } = playPuzzle(puzzleOn(day), [])[0].state;
  const places = [...new Set(cards)].flatMap((picture) => [cards.indexOf(picture), cards.lastIndexOf(picture)]);
  const progress = { moves: places.slice(0, -2).map((card) => ({ card })), startedAt: 0, endedAt: null };
  await page.evaluate(
    ([key, day, progress]) => {
      const diary = JSON.parse(localStorage.getItem(key))?.value ?? { progress: {}, scores: {} };
      diary.progress[day] = progress;
      localStorage.setItem(key, JSON.stringify({ version: 1, value: diary }));
    },
    ["matchbox:diary:match-maker", day, progress],
  );
  return pairsOn(day).slice(-1);
}

const figures = (page) => page.locator(".solo-stats li").allTextContents();

test("a daily is offered at home, survives a reload, and ends with a result to share", async () => {
  const page = await deviceAt("2027-03-09T12:00:00Z", "Europe/London");
  const [first, second, third, ...rest] = pairsOn("2027-03-09");
  const par = parOf(puzzleOn("2027-03-09"));
  await page.goto("/");
  await page.getByRole("region", { name: "Match Maker" }).getByRole("link", { name: "Today's puzzle" }).click();
  await flip(page, ...first.places, second.places[0], third.places[0], second.places[1]);
  const board = await cardLabels(page);
  expect(board).toContain(`${second.places[1]}, ${second.picture}`);

  await page.reload();
  await expect.poll(() => cardLabels(page)).toEqual(board);
  expect(await figures(page)).toEqual(["1 miss", `${par} par`, "– your best"]);

  await flip(page, second.places[0]);
  await take(page, [third, ...rest]);
  await seesHeading(page, "1 miss");
  await page.reload();
  await tap(page, "Share");
  await sees(page, "Copied");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    "Match Maker daily, 9 March 2027",
    `1 miss, ${par - 1} under par`,
    "🟩🟡🟩🟩🟩🟩",
    "🟩🟩🟩🟩🟩🟩",
    "🟩🟩🟩🟩🟩🟩",
    expect.stringMatching(/^http:.*\/daily\/match-maker$/),
  ]);
  await tap(page, "Review");
  await sees(page.getByRole("dialog"), "A perfect memory");
});

test("a puzzle begun before the local midnight counts for its own day, and the next follows it", async () => {
  const page = await deviceAt("2027-03-09T23:59:00+13:00", "Pacific/Auckland");
  const [first] = pairsOn("2027-03-09");
  await page.goto("/daily/match-maker");
  await take(page, [first]);

  await page.clock.setFixedTime("2027-03-10T00:01:00+13:00");
  await sees(page, "Finish this one, and it still counts.");
  const rest = await storeAllButLastPair(page, "2027-03-09");
  await page.reload();
  await seesHeading(page, "9 March 2027");
  await take(page, rest);
  await seesHeading(page, "0 misses");
  await page.reload();
  await seesHeading(page, "0 misses");
  expect(await figures(page)).toContain("1 day in a row");

  const last = await storeAllButLastPair(page, "2027-03-10");
  await tap(page, "Play today's puzzle");
  await seesHeading(page, "10 March 2027");
  await take(page, last);
  await seesHeading(page, "0 misses");
  expect(await figures(page)).toEqual(["2 days in a row", "2 longest streak", "0 your best"]);
});

test("an untouched puzzle gives way at midnight, and a begun one can be skipped and taken up again", async () => {
  const page = await deviceAt("2027-03-09T23:59:00Z", "UTC");
  await page.goto("/daily/match-maker");
  await seesHeading(page, "9 March 2027");
  await page.clock.setFixedTime("2027-03-10T00:01:00Z");
  await seesHeading(page, "10 March 2027");

  await flip(page, "A1");
  await page.clock.setFixedTime("2027-03-11T00:01:00Z");
  await tap(page, "Skip to today's");
  await page.reload();
  await seesHeading(page, "11 March 2027");
  await tap(page, "Finish the puzzle of 10 March 2027");
  await seesHeading(page, "10 March 2027");
  await expect.poll(() => cardLabels(page)).toContain(`A1, ${pairsOn("2027-03-10")[0].picture}`);
});

test("with storage full, a puzzle warns before the first move and at its result, and hides nothing that another tab stores", async () => {
  const page = await deviceAt("2027-03-09T12:00:00Z", "UTC");
  await page.goto("/");
  const last = await storeAllButLastPair(page, "2027-03-09");
  await page.evaluate(() => {
    for (let power = 22; power >= 0; power--) {
      try {
        localStorage[String.fromCharCode(65 + power)] = "x".repeat(2 ** power - 1);
      } catch {}
    }
  });
  await page.goto("/daily/matchstix");
  await sees(page, "your result and streak will not be kept");
  await page.goto("/daily/match-maker");
  await take(page, last);
  await seesHeading(page, "0 misses");
  await sees(page, "your result and streak will not be kept");

  // With room again, another tab stores a day whose moves are gone, as the first version left it.
  const other = await page.context().newPage();
  await other.goto("/");
  await other.evaluate(() => {
    localStorage.clear();
    const scores = { "2027-03-09": { slips: 7, hints: 0 } };
    localStorage.setItem(
      "matchbox:daily:match-maker",
      JSON.stringify({ version: 1, value: { attempt: null, scores } }),
    );
  });
  await other.goto("/daily/match-maker");
  for (const tab of [other, page]) await seesHeading(tab, "7 misses");
  expect(await other.getByRole("button", { name: "Review" }).count()).toBe(0);
});

test("a second tab follows the first, so it cannot take a flip back", async () => {
  const page = await deviceAt("2027-03-09T12:00:00Z", "UTC");
  const other = await page.context().newPage();
  for (const tab of [page, other]) await tab.goto("/daily/match-maker");
  await card(other, "A1").waitFor();
  const [{ picture, places }] = pairsOn("2027-03-09");
  await flip(page, places[0]);
  await expect.poll(() => cardLabels(other)).toContain(`${places[0]}, ${picture}`);
});

// What a device stored at version 1: eight moves of a Matchstix puzzle, a day with hints, and a day without.
test("a stored diary is taken up where it was left, and a result with a hint says so and sets no best", async () => {
  const stored = readFileSync(new URL("samples/daily-matchstix.json", import.meta.url), "utf8");
  const page = await deviceAt("2027-03-09T12:00:00Z", "UTC");
  await page.goto("/");
  await page.evaluate((text) => localStorage.setItem("matchbox:daily:matchstix", text), stored);
  await page.goto("/daily/matchstix");
  await expect
    .poll(() => figures(page))
    .toEqual(["5 minus points", expect.stringMatching(/^\d+ par$/), "11 your best"]);

  const puzzle = { game: "matchstix", settings: matchstixSettings, day: "2027-03-09" };
  const { state } = playPuzzle(puzzle, JSON.parse(stored).value.attempt.moves).at(-1);
  const rest = playForPar(matchstix, state);
  await tap(page, "Hint");
  await page.reload();
  for (const { events } of rest.slice(1)) {
    for (const stick of [events[0].from, events[0].to]) {
      await target(page, stick).press("Enter");
      // As the arrow keys would, it keeps the next Enter from being taken for a doubled one.
      await page.keyboard.press("Shift");
    }
  }
  await seesHeading(page, `${rest.at(-1).state.sheet[0][0]} minus points`);
  await sees(page, "with 1 hint");
  expect(await figures(page)).toEqual(["3 days in a row", "3 longest streak", "11 your best"]);
});
