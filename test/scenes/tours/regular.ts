// What a device that has been played on for weeks shows: the home page, the calendar, a challenge, and a move.
import { encodeChallenge } from "../../../web/links/challenge.ts";
import { writeFragment } from "../../../web/links/fragment.ts";
import { puzzleDeal } from "../../../web/solo/puzzle.ts";
import { addDays, dayOf } from "../../../web/ui/calendar.ts";
import { puzzleOf, resultOn, solve } from "../../web/daily/solve.ts";
import { FAMILY, longNames } from "../guests.ts";
import { TODAY } from "../stage.ts";
import { activate, tap } from "../words.ts";

export const store = (page, values) =>
  page.evaluate((values) => {
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`matchbox:${key}`, JSON.stringify({ version: 1, value }));
  }, values);

export async function regular({ datedPhone, show }) {
  const today = dayOf(TODAY);
  const scoresOf = (daysAgo, least) =>
    Object.fromEntries(
      daysAgo.map((ago) => [
        addDays(today, -ago),
        { slips: least + ((ago * 5) % 11), hints: 0, late: ago === 13 || undefined },
      ]),
    );
  const page = await datedPhone();
  await page.goto("/play/matchstix");
  await tap(page, "Deal");
  await page.locator(".game-layout").waitFor();
  const moves = solve(puzzleOf("match-maker", today));
  await store(page, {
    "diary:match-maker": {
      scores: scoresOf([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 15, 16, 19], 9),
      progress: { [today]: { moves: moves.slice(0, 2), startedAt: 0, endedAt: null } },
    },
    "diary:matchstix": { scores: scoresOf([0, 1, 3, 4], 4), progress: {} },
    identities: [{ code: "BCDFG", token: "0", name: FAMILY[0] }],
    room: { code: "BCDFG", at: TODAY.getTime() },
  });
  await page.goto("/");
  await show("home", page, ".week");
  await activate(page.locator(".more-ways"));
  await show("more-ways", page, ".more-ways_way");
  await tap(page, "Close");
  await tap(page, "Rules, privacy and more");
  await show("about", page, ".dialog .links");
  await page.goto(`/daily/match-maker/${addDays(today, -10).slice(0, 7)}`);
  await show("calendar", page, ".trend svg");
  await page.goto(`/daily/match-maker/${addDays(today, -14)}`);
  await show("past-day", page, "text=mends no streak");

  const { dealt } = puzzleDeal(puzzleOf("match-maker", today));
  const results = [resultOn("match-maker", dealt, longNames(1)[0], "hard")];
  await page.goto(`/challenge#${encodeChallenge({ game: "match-maker", results })}`);
  await show("challenge", page, ".side-by-side_resultCard");
  await tap(page, "Play");
  await show("challenge-board", page, ".solo-stats");
  await store(page, { "diary:match-maker": { progress: { [today]: { moves, startedAt: 0, endedAt: 140_000 } } } });
  await page.goto(`/challenge#${encodeChallenge({ game: "match-maker", results, day: today })}`);
  await show("challenge-result", page, ".side-by-side_winner");
  await tap(page, "Send yours back");
  await show("challenge-reply", page, ".dialog .field");
  const yesterday = addDays(today, -1);
  const known = [resultOn("match-maker", puzzleDeal(puzzleOf("match-maker", yesterday)).dealt, FAMILY[1])];
  await store(page, { "diary:match-maker": { scores: scoresOf([1], 9) } });
  await page.goto(`/challenge#${encodeChallenge({ game: "match-maker", results: known, day: yesterday })}`);
  await show("challenge-known", page, "a[href='/play/match-maker']");

  await page.goto("/move#1-500-cut");
  await show("move", page, ".move-page_way .problem");
  const parts = {
    "puzzles:matchstix": [[addDays(today, -6), "d1d1d1d1d1"]],
    settings: { name: FAMILY[1], muted: true },
  };
  await page.goto(`/move#${writeFragment(parts, { version: 1 })}`);
  await show("move-preview", page, "text=Add this to your device?");
}
