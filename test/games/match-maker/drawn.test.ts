import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../src/games/game.ts";
import { keyedBy } from "../../../src/games/match-maker/cards.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { perfectAttempts, reviewPlayers } from "../../../src/games/match-maker/review.ts";
import { seeded } from "../../../src/games/random.ts";
import { botStep, botsChoice, playOut } from "../../../src/games/steps.ts";
import { afterFlips, knowingPick, orderedTable, stepsOf } from "./table.ts";

function drawnDeck(length) {
  const pairs = Array.from({ length }, (_, pair) => [..."ab"].map((hand) => `[drawing:${hand}${1e8 + pair}]`));
  return {
    title: "Drawings",
    pairs,
    subjects: Object.fromEntries(pairs.flatMap((faces, pair) => faces.map((face) => [face, `word ${pair}`]))),
  };
}

/** Six pairs, whose twins lie side by side. */
function table(seats, clock) {
  const start = orderedTable(seats, { level: "tiny", clock });
  return {
    ...start,
    deck: keyedBy([...new Set(start.cards)], drawnDeck(6)),
    sides: start.cards.map((_, card) => card % 2),
  };
}

describe("face down", () => {
  test("twins that were turned apart have nothing in common, and nothing tells a word", () => {
    const steps = stepsOf(table(), [0, 2, 1, 4]);
    const flips = steps.flatMap(({ events }) => events);
    expect(new Set(flips.map(({ picture }) => picture)).size).toBe(4);
    expect(new Set(flips.map(({ side }) => side)).size).toBe(1);
    expect(JSON.stringify(steps.map(({ state }) => matchMaker.view(state)))).not.toContain("word");
  });

  test("a match tells its word until the next card is turned, and its second card has the first's picture", () => {
    const steps = stepsOf(table(), [3, 2, 4]);
    expect(steps.map(({ state }) => matchMaker.view(state).reveal?.word)).toEqual([
      undefined,
      undefined,
      "word 1",
      undefined,
    ]);
    expect(steps[2].events[0].picture).toBe(steps[1].events[0].picture);
  });

  test("the time to look at a match comes off nobody's clock, unless they play alone", () => {
    expect(matchMaker.pending(afterFlips(table(), 0, 1))).toMatchObject({ clock: 34_500, waits: 4500 });
    expect(matchMaker.pending(afterFlips(table(["ann"]), 0, 1)).clock).toBe(30_000);
  });

  test("the gallery's awards go to the first pair that was found on purpose, and to the one that caused most misses", () => {
    const lucky = [0, 1];
    const looks = [2, 4, 6, 8];
    const passedOver = [5, 6, 5, 8];
    const rest = [3, 2, 4, 5, 6, 7, 8, 9, 10, 11];
    const { gallery } = matchMaker.view(afterFlips(table(), ...lucky, ...looks, ...passedOver, ...rest));
    expect(gallery.pairs.map(({ fooled }) => fooled)).toEqual([0, 0, 2, 1, 1, 0]);
    expect(gallery).toMatchObject({ knownSoonest: 1, fooledMost: 2 });
  });

  test("the review judges a game as it does the same flips of our pictures", () => {
    const flips = [0, 1, 2, 4, 5, 6, 3, 2, 4, 5, 6, 7, 8, 9, 10, 11];
    const [drawn, plain] = [table(), orderedTable(undefined, { level: "tiny" })].map((start) => stepsOf(start, flips));
    expect([reviewPlayers(drawn), perfectAttempts(drawn)]).toEqual([reviewPlayers(plain), perfectAttempts(plain)]);
  });

  test("a drawing that was matched with its word is not the one that was known soonest", () => {
    const start = table();
    start.deck.pairs[start.cards[0]][1] = "word 0";
    const flips = [0, 2, 1, 0, 3, 2, 4, 5, 6, 7, 8, 9, 10, 11];
    const { gallery } = matchMaker.view(afterFlips(start, ...flips));
    expect(gallery.pairs[gallery.knownSoonest].word).toBe("word 1");
  });
});

test("face up, a pair that nobody mistook fooled nobody", () => {
  const deck = drawnDeck(7);
  let state = matchMaker.deal({ level: "tiny", faceUp: true }, ["ann", "ben"], seeded(1), deck);
  const words = [];
  while (matchMaker.pending(state).kind !== "over") {
    state = matchMaker.move(state, knowingPick(matchMaker.view(state), deck), false).state;
    words.push(...[matchMaker.view(state).reveal?.word ?? []].flat());
  }
  const { gallery } = matchMaker.view(state);
  expect([words.length, gallery.pairs[gallery.knownSoonest].word, gallery.fooledMost]).toEqual([
    7,
    words[0],
    undefined,
  ]);
});

test.each(SKILLS)("a bot that is %s finishes a game of any size, either way up, and its record replays", (skill) => {
  for (const [pairs, faceUp] of [1, 2, 11, 24].flatMap((count) => [
    [count, false],
    [count, true],
  ])) {
    const random = seeded(pairs);
    const start = matchMaker.deal({ level: "tiny", faceUp }, ["ann", "ben"], random, drawnDeck(pairs));
    const { state } = playOut(matchMaker, start, (now, { kind, seat }) =>
      kind === "interval"
        ? matchMaker.proceed(now)
        : botStep(matchMaker, now, botsChoice(matchMaker, now, { id: seat, skill }, random)),
    ).at(-1);
    expect(matchMaker.view(state).gallery.pairs).toHaveLength(pairs);
    const shared = matchMaker.forLinks(matchMaker.record(state));
    expect(JSON.stringify(shared)).not.toMatch(/drawing|word/);
    expect(matchMaker.replay(shared, ["ann", "ben"])).not.toBeNull();
  }
});
