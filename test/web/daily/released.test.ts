// Each sample is a browser's whole localStorage, after a release was played in it. The expected values are what that
// release showed.
import { expect, test } from "vitest";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import { decodeChallenge } from "../../../web/links/challenge.ts";
import { challengeDeal } from "../../../web/pages/challenge/challenge-deal.ts";
import { readDiary } from "../../../web/solo/diary.ts";
import { parOf, puzzleDeal, scoreOf } from "../../../web/solo/puzzle.ts";
import { createSoloGame } from "../../../web/solo/solo-game.ts";
import { streakStats } from "../../../web/solo/streak.ts";
import firstRelease from "../../browser/samples/daily-match-maker-v1.json";
import { stubLocalStorage } from "../local-storage.ts";
import secondRelease from "./samples/storage-10624f4.json";
import { puzzleOf } from "./solve.ts";

const TODAY = "2027-03-09";
const openPuzzle = (game, day) => createSoloGame(puzzleDeal(puzzleOf(game, day)));

function boardOf(solo) {
  const { gone, up, misses } = solo.frame.value.view;
  const places = gone.toSorted((one, other) => one - other).map((card) => coordinate(card, 6));
  return { gone: places.join(" "), up: up.map(({ card, picture }) => `${coordinate(card, 6)} ${picture}`), misses };
}

test("32ad44b's streak, pars and unfinished board open", () => {
  stubLocalStorage(firstRelease);
  const diary = readDiary("match-maker");
  expect(streakStats(diary, new Date(`${TODAY}T18:00`)).streak).toBe(3);
  const underPar = (day) => parOf(puzzleOf("match-maker", day)) - diary.scores[day].slips;
  expect(["2027-03-06", "2027-03-07", "2027-03-08"].map(underPar)).toEqual([12, 15, 16]);
  const { gone, up } = openPuzzle("match-maker", TODAY).frame.value.view;
  expect([gone.length, up.length]).toEqual([4, 1]);
});

test("10624f4's finished puzzle opens with its moves, and its begun ones play on", () => {
  stubLocalStorage(secondRelease.storage);
  expect(readDiary("match-maker").scores).toEqual({ "2027-03-08": { slips: 12, hints: 0, late: true } });
  expect(openPuzzle("match-maker", "2027-03-08").frame.value.view).toMatchObject({ status: "over", misses: 12 });

  const begun = openPuzzle("match-maker", TODAY);
  expect(boardOf(begun)).toEqual({ gone: "D1 D2 A3 D3", up: ["E3 blue cup"], misses: 8 });
  expect(begun.play({ card: 35 })).toBe(true);

  const { steps } = openPuzzle("matchstix", TODAY).game.value;
  expect(scoreOf(puzzleOf("matchstix", TODAY), steps)).toEqual({ slips: 3, hints: 1 });
  expect(["match-maker", "matchstix"].map((game) => parOf(puzzleOf(game, TODAY)))).toEqual([14, 4]);
});

test("10624f4's begun challenge plays on from its link", () => {
  stubLocalStorage(secondRelease.storage);
  const begun = createSoloGame(challengeDeal(decodeChallenge(secondRelease.fragment), null, TODAY).deal);
  expect(boardOf(begun)).toEqual({ gone: "B1 C1 D1 F1 A2 B2 C2 D2", up: ["E2 pink rabbit"], misses: 3 });
  expect(begun.play({ card: 35 })).toBe(true);
});
