import fc from "fast-check";
import { beforeEach, describe, expect, test } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import { clockStep, playOut } from "../../../src/games/steps.ts";
import { deviceStore } from "../../../web/device/storage.ts";
import { decodeChallenge, describeDeal, encodeChallenge } from "../../../web/links/challenge.ts";
import { decodeReplay } from "../../../web/links/replay.ts";
import { CHALLENGES_KEPT, challengeDeal } from "../../../web/pages/challenge/challenge-deal.ts";
import { readDiary } from "../../../web/solo/diary.ts";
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
  const flip = (deal) => createSoloGame(deal).play({ card: 2 }, new Date(`${DAY}T12:00`).getTime());
  const daily = challengeOn(puzzleDeal(puzzleOf(game, DAY)).dealt, DAY);
  beforeEach(() => {
    for (const key of ["challenges", `diary:${game}`]) deviceStore.write(key, null);
  });

  test("keeps the moves of the latest deals, whichever link leads to them", () => {
    for (let seed = 0; seed <= CHALLENGES_KEPT; seed++) flip(soloOf(challengeOn(dealOf(seed))));
    const movesOn = (seed) =>
      createSoloGame(soloOf({ game, results: [resultOn(game, dealOf(seed), "Al", "hard")] })).moves.value;
    expect([0, 1, CHALLENGES_KEPT].map(movesOn)).toEqual([[], [{ card: 2 }], [{ card: 2 }]]);
  });

  test("plays a day's deal as that day's puzzle, and no other deal that claims to be", () => {
    const forged = challengeOn(dealOf(1), DAY);
    expect(describeDeal(game, soloOf(forged).dealt)).toBe(describeDeal(game, dealOf(1)));
    flip(soloOf(decodeChallenge(encodeChallenge(daily))));
    expect(readDiary(game).progress[DAY].moves).toEqual([{ card: 2 }]);
  });

  test("keeps a puzzle apart that has not come out here, and still has its moves when it has", () => {
    flip(soloOf(daily, "2026-03-08"));
    expect(readDiary(game).progress).toEqual({});
    expect(createSoloGame(soloOf(daily, NEXT_DAY)).moves.value).toEqual([{ card: 2 }]);
  });
});
