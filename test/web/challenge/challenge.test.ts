import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import { clockStep, playOut } from "../../../src/games/steps.ts";
import { deviceStore } from "../../../web/device/storage.ts";
import { decodeChallenge, describeDeal, encodeChallenge } from "../../../web/links/challenge.ts";
import { decodeReplay } from "../../../web/links/replay.ts";
import { challengeDeal } from "../../../web/pages/challenge/challenge-deal.ts";
import { readDiary, writeDiary } from "../../../web/solo/diary.ts";
import { isOwnResult, KEPT, rememberDeal, rememberOwnResult, storedDeal } from "../../../web/solo/known-deals.ts";
import { puzzleDeal } from "../../../web/solo/puzzle.ts";
import { createSoloGame } from "../../../web/solo/solo-game.ts";
import { puzzleOf, resultOn, SETTINGS } from "../daily/solve.ts";
import samples from "./samples/links-v1.json";

const game = "match-maker";
const dealOf = (seed, options = { level: "tiny" }, id = game) => GAMES[id].deal(options, ["you"], seeded(seed));
const challengeOn = (dealt, day) => ({ game, day, results: [resultOn(game, dealt, "Zoë")] });
const fragment = encodeChallenge(challengeOn(dealOf(1)));

describe("a link", () => {
  test.each([
    ["match-maker", { level: "easy", clock: "normal" }],
    ["matchstix", { version: "solitary", clock: 30 }],
  ])("of %s carries a room's game with a clock, and a reply on the same deal", (id, options) => {
    const [rules, random] = [GAMES[id], seeded(2)];
    const steps = playOut(rules, rules.deal(options, ["m7"], random), (state, { kind }) =>
      kind === "interval" ? rules.proceed(state, random) : clockStep(rules, state, random),
    );
    const sent = decodeChallenge(encodeChallenge({ game: id, results: [{ name: "علي", milliseconds: 5, steps }] }));
    expect(rules.record(sent.results[0].steps.at(-1).state)).toEqual(rules.record(steps.at(-1).state));

    const reply = { ...sent, results: [...sent.results, resultOn(id, sent.results[0].steps[0].state, "<b>Al</b>")] };
    expect(decodeChallenge(encodeChallenge(reply))).toEqual(reply);
  });

  test.each(samples)("of version 1 opens: $game", ({ fragment, game, day, results }) => {
    const read = decodeChallenge(fragment);
    const ends = read.results.map(({ steps, ...rest }) => ({ ...rest, log: steps.at(-1).state.log }));
    expect({ ...read, results: ends }).toEqual({ game, day, results });
  });

  test("shows nothing of the deal, to the eye or on the replay page", () => {
    const { pictures, cards } = GAMES[game].record(dealOf(1));
    for (const secret of [cards, ...pictures.map((picture) => picture.split(" ")[1])])
      expect(fragment.replaceAll("-", "")).not.toContain(secret);
    expect(decodeReplay(fragment)).toEqual({ fault: "not-a-game" });
  });

  test("survives what chat apps add, and says when it is cut, changed or from a later release", () => {
    for (const tail of [").", "%E3%80%82", "?utm_source=chat", "Go"])
      expect(decodeChallenge(fragment + tail)).toEqual(decodeChallenge(fragment));
    for (let end = 1; end < fragment.length; end++)
      expect(decodeChallenge(fragment.slice(0, end))).toEqual({ fault: "cut-short" });
    expect(decodeChallenge(fragment.toLowerCase())).toEqual({ fault: "altered" });
    expect(decodeChallenge(`2${fragment.slice(1)}`)).toEqual({ fault: "newer" });
  });

  test("is refused with an unfinished game, or with results of two deals", () => {
    const [one, other] = [1, 2].map((seed) => resultOn(game, dealOf(seed), "Sam"));
    for (const results of [[{ ...one, steps: one.steps.slice(0, 3) }], [one, other], [one, one, one], []])
      expect(decodeChallenge(encodeChallenge({ game, results }))).toEqual({ fault: "not-a-game" });
  });

  test("of any text gives a fault, and never throws", () => {
    fc.assert(
      fc.property(fc.string({ unit: "binary" }), fc.nat(fragment.length - 1), (text, at) => {
        expect(decodeChallenge(`${fragment.slice(0, at)}!${text}`)).toHaveProperty("fault");
      }),
      { seed: 16 },
    );
  });
});

describe("playing one", () => {
  const [DAY, NEXT_DAY] = ["2026-03-09", "2026-03-10"];
  const soloOf = (challenge, today = DAY) => challengeDeal(challenge, SETTINGS[game], today).deal;
  const barOn = (challenge, today = DAY) => challengeDeal(challenge, SETTINGS[game], today).barred;
  const flip = (deal) => createSoloGame(deal).play({ card: 2 }, new Date(`${DAY}T12:00`).getTime());
  const daily = challengeOn(puzzleDeal(puzzleOf(game, DAY)).dealt, DAY);
  beforeEach(() => {
    for (const key of ["challenges", "known-deals", `diary:${game}`]) deviceStore.write(key, null);
  });

  test("keeps the moves of the latest deals, whichever link leads to them, and gives no new go at an older one", () => {
    for (let seed = 0; seed <= KEPT.moves; seed++) flip(soloOf(challengeOn(dealOf(seed))));
    const movesOn = (seed) =>
      createSoloGame(soloOf({ game, results: [resultOn(game, dealOf(seed), "Al", "hard")] })).moves.value;
    expect([1, KEPT.moves].map(movesOn)).toEqual([[{ card: 2 }], [{ card: 2 }]]);
    expect([0, 1].map((seed) => barOn(challengeOn(dealOf(seed))))).toEqual(["known", undefined]);
  });

  test("plays a day's deal as that day's puzzle, and no other deal that claims to be", () => {
    const forged = challengeOn(dealOf(1), DAY);
    expect(describeDeal(game, soloOf(forged).dealt)).toBe(describeDeal(game, dealOf(1)));
    flip(soloOf(decodeChallenge(encodeChallenge(daily))));
    expect(readDiary(game).progress[DAY].moves).toEqual([{ card: 2 }]);
  });

  test("plays tomorrow's deal as tomorrow's puzzle, and keeps a later day's until it is out", () => {
    expect(["2026-03-07", "2026-03-08"].map((today) => barOn(daily, today))).toEqual(["early", undefined]);
    flip(soloOf(daily, "2026-03-08"));
    expect(readDiary(game).progress[DAY].moves).toEqual([{ card: 2 }]);
  });

  test("a day's deal that was saved apart, as a challenge, is taken up by the puzzle", () => {
    flip(storedDeal(game, puzzleDeal(puzzleOf(game, DAY)).dealt));
    expect(createSoloGame(puzzleDeal(puzzleOf(game, DAY))).moves.value).toEqual([{ card: 2 }]);
    expect(challengeDeal(daily, SETTINGS[game], NEXT_DAY).countsFor).toBe(DAY);
  });

  test("gives no go at a day that has a score and no moves, as after a move from another device", () => {
    writeDiary(game, { scores: { [DAY]: { slips: 9, hints: 0 } }, progress: {} });
    expect(barOn(daily)).toBe("known");
  });

  test("gives no go to whoever made it, by their own link or another's, and knows their result in a reply", () => {
    const own = challengeOn(dealOf(1));
    const theirs = { game, results: [resultOn(game, dealOf(1), "Al", "hard")] };
    rememberOwnResult(game, own.results[0]);
    rememberDeal(game, dealOf(1));
    const reply = decodeChallenge(encodeChallenge({ game, results: [...own.results, ...theirs.results] }));
    expect(reply.results.map((result) => isOwnResult(game, result))).toEqual([true, false]);
    expect([own, theirs, challengeOn(dealOf(2))].map((one) => barOn(one))).toEqual(["own", "known", undefined]);
  });
});
