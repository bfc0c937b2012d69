import { expect, test } from "vitest";
import { retryOf } from "../../src/games/matchstix/coach/judge.ts";
import { byImportance, momentsOf } from "../../src/games/matchstix/coach/moments.ts";
import { sticksOf } from "../../src/games/matchstix/figures.ts";
import { movesMatching } from "../../src/games/matchstix/moves.ts";
import { AT_THE_FOOT, afterSolving, levelOf } from "../../src/games/matchstix/puzzles/standing.ts";
import { EXERCISES } from "../../web/games/matchstix/exercises.ts";
import { encodeReplay } from "../../web/links/replay.ts";
import { finish, ladderTask, solvingMoves, tasksOfDay, wrongMove } from "../games/matchstix/puzzles.ts";
import { puzzleOf, solve } from "../web/daily/solve.ts";
import { finishedGame } from "../web/replay/games.ts";
import { byClicks, byKeys, byTaps, target } from "./support/matchstix.ts";
import { button, sees, seesHeading, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty({ ownServer: true });

const link = (page, name) => page.getByRole("link", { name });
const focused = (page) => page.evaluate(() => document.activeElement.textContent);
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function deviceOn(day) {
  const page = await party.device({ timezoneId: "UTC", permissions: ["clipboard-read", "clipboard-write"] });
  await page.clock.setFixedTime(`${day}T12:00:00Z`);
  return page;
}

test("today's three are one tap from the puzzles, outlast a reload, follow Undo in another tab, and end in a result to share", async () => {
  const [first, second, third] = tasksOfDay("2027-03-09");
  const page = await deviceOn("2027-03-09");
  await page.goto("/");
  const longDaily = { version: 1, value: { scores: { "2027-03-08": { slips: 4, hints: 0 } } } };
  await page.evaluate((text) => localStorage.setItem("matchbox:diary:matchstix", text), JSON.stringify(longDaily));
  await link(page, "Today's puzzles").click();
  await link(page, /^Play$/).click();

  await byClicks(page, wrongMove(first, true));
  await sees(page, /^Dead end: /);
  expect(await focused(page)).toBe("Undo");
  const otherTab = await page.context().newPage();
  await otherTab.goto("/puzzles/2027-03-09");
  await tap(otherTab, "Undo");
  await sees(page, "Put all 3 cards down");
  await otherTab.close();
  for (const move of solvingMoves(first)) await byClicks(page, move);
  await tap(page, "Share puzzle");
  const puzzleLink = await clipboard(page);
  await tap(page, "Next");

  await tap(page, "Hint");
  await page.reload();
  await sees(page, "The ringed card is next.");
  await tap(page, "Which stick?");
  await tap(page, "Where?");
  expect(await page.locator(".matchstix-figure_hint").count()).toBe(2);
  for (const move of solvingMoves(second)) await byClicks(page, move);
  await tap(page, "Next");
  for (const move of solvingMoves(third)) await byClicks(page, move);
  await tap(page, "See your result");
  await seesHeading(page, "All three solved");
  await tap(page, "Share");
  expect((await clipboard(page)).split("\n")).toEqual([
    expect.stringMatching(/^Matchstix: Three for .*2027$/),
    "🟡🟩🟩",
    "🔺🟩🟩🟩",
    "🟩🟩🟩🟩🟩",
    "2 days in a row",
    `${party.server.url}/puzzles/2027-03-09`,
  ]);

  await page.goto(`${puzzleLink}.`);
  for (const move of solvingMoves(first)) await byClicks(page, move);
  await sees(page, "Solved at the first try!");
  await page.goto(puzzleLink.slice(0, -1));
  await seesHeading(page, "No such puzzle");
  await page.goto("/puzzles/2027-03-11");
  await seesHeading(page, "Not out yet");
});

test("a late second tap on a puzzle's buttons spends no hint, and skips neither a dead end nor the praise", async () => {
  const task = ladderTask("ladder", 0, 0);
  const page = await party.device();
  await page.goto("/puzzles/ladder");
  // The shield's time is up when its animation ends, so it is held at the start, and taken away by hand.
  await page.evaluate(() => {
    const sheet = document.styleSheets[0];
    sheet.insertRule(".stray-taps:not([hidden]) { animation-play-state: paused !important }", sheet.cssRules.length);
  });
  async function tapTwice(name) {
    await page.locator(".stray-taps").evaluateAll((all) => all.map((shield) => shield.toggleAttribute("hidden", true)));
    const { width, height, x, y } = await button(page, name).boundingBox();
    await button(page, name).tap({ position: { x: width - 20, y: height / 2 } });
    await page.locator(".tap-shield").waitFor({ state: "detached" });
    await page.touchscreen.tap(x + width - 20, y + height / 2);
  }
  async function play({ from, to }) {
    for (const stick of [from, to]) await target(page, stick).tap();
    await tapTwice("Play it");
  }

  for (const move of solvingMoves(task)) await play(move);
  await sees(page, "Solved at the first try!");
  await tapTwice("Next");
  await play(wrongMove(ladderTask("ladder", 0, 1), false));
  await sees(page, "That figure matches none of your cards.");
  await tapTwice("Undo");
  const { actions } = await page.evaluate(() => JSON.parse(localStorage.getItem("matchbox:ladder-v1:ladder")).value);
  expect(actions).toEqual([expect.any(Object), "undo"]);
});

test("a lesson in the middle of a daily does not count in its time, and leads into the first puzzles", async () => {
  const page = await deviceOn("2027-03-09");
  await page.goto("/daily/matchstix");
  await byClicks(page, solve(puzzleOf("matchstix", "2027-03-09"))[0]);
  await page.clock.setFixedTime("2027-03-09T12:01:00Z");
  await tap(page, "How to play");
  await tap(page, "Try it in a quick lesson");
  const lesson = page.getByRole("dialog").last();
  for (const exercise of EXERCISES) {
    await sees(page, exercise.task);
    await byClicks(lesson, movesMatching(sticksOf(exercise.figure), exercise.hand)[0]);
    if (exercise !== EXERCISES.at(-1)) await tap(lesson, "Next");
  }
  await page.clock.setFixedTime("2027-03-09T12:11:00Z");
  await link(page, "Try the puzzles").click();
  await sees(page, "Put both cards down");
  const diary = await page.evaluate(() => JSON.parse(localStorage.getItem("matchbox:diary:matchstix")).value);
  expect(new Date(diary.progress["2027-03-09"].startedAt)).toEqual(new Date("2027-03-09T12:10:00Z"));
});

test("with no network, ten puzzles are climbed by touch and by keys, and a mistake is retried from a review", async () => {
  const page = await party.device({ ...PHONE, serviceWorkers: "allow" });
  await page.goto("/");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await party.server.kill();
  await page.goto("/puzzles");
  await link(page, "Climb the ladder").tap();

  let standing = AT_THE_FOOT;
  while (standing.solved < 10) {
    const byTouch = standing.solved % 2 === 0;
    const task = ladderTask("ladder", levelOf("ladder", standing), standing.solved);
    await sees(page, "Only one order works.");
    for (const move of solvingMoves(task)) await (byTouch ? byTaps : byKeys)(page, move);
    await sees(page, /^Solved/);
    // An arrow ends the gesture, so that Enter is not taken for a doubled press.
    if (byTouch) await button(page, "Next").tap();
    else for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
    standing = afterSolving("ladder", standing, { slips: 0, hints: 0 });
  }
  await page.reload();
  await seesHeading(page, "Level 7 of 12");
  await sees(page, "10 solved");
  await page.goto("/puzzles");
  await button(page, "Keep a spare copy").waitFor();

  const { finished, steps } = finishedGame("matchstix", {
    options: { version: "solitary" },
    levels: ["medium"],
    seed: 1,
  });
  const [worst, next] = byImportance(finish(momentsOf(steps, "p0")));
  await page.goto(`/replay#${encodeReplay(finished)}`);
  await tap(page, "Review");
  await button(page, "Try it again").first().tap();
  const retry = page.getByRole("dialog", { name: `Move ${worst.number}` });
  await byTaps(page, worst.move);
  await sees(retry, "That figure matches none of your cards.");
  await tap(retry, "Undo");
  for (const move of solvingMoves(retryOf(worst.seen, worst.made, worst))) await byKeys(page, move);
  await sees(retry, "That beats the move in the game.");
  await tap(retry, "Show me");
  await retry.locator(".matchstix-puzzle-signs_down").first().waitFor({ state: "detached" });
  await retry.locator(".matchstix-puzzle-signs_down").first().waitFor();
  await page.keyboard.press("Escape");
  expect(await focused(page)).toBe("Try it again");
  await button(page, "Try it again").nth(1).tap();
  await page.getByRole("dialog", { name: `Move ${next.number}` }).waitFor();
  await page.goBack();
  await link(page, "Practise: Spotting").tap();
  await seesHeading(page, "Spotting");
});
