import { describe, expect, test } from "vitest";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { seeded } from "../../../src/games/random.ts";
import { playWithBots } from "../play.ts";
import { afterFlips, orderedTable } from "./table.ts";

const medium = () => orderedTable(["ann", "bot"], { level: "medium" });

/** Every card that a bot ever chooses here, in order. */
function choices(state, level) {
  const [seen, random] = [matchMaker.seen(state, "bot"), seeded("choices")];
  const cards = Array.from({ length: 1000 }, () => matchMaker.botMove(seen, level, random).card);
  return [...new Set(cards)].sort((one, other) => one - other);
}

/** Card 14 (C3) was shown `flipsSince` flips ago. The last of those flips turned up its twin, card 15. */
function twinIsUp(flipsSince) {
  const others = Array.from({ length: flipsSince - 1 }, (_, flip) => [flip % 2 ? 32 : 34, "skip"]).flat();
  return afterFlips(medium(), 14, "skip", ...others, 15);
}

describe.each([
  ["easy", 3, 8],
  ["medium", 8, 20],
  ["hard", 20, 50],
])("a bot on %s", (level, exactFor, roughUntil) => {
  test(`knows the exact place of a card among the last ${exactFor} flips`, () => {
    for (const flipsSince of [1, exactFor - 1]) expect(choices(twinIsUp(flipsSince), level)).toEqual([14]);
  });

  test(`then knows that it is in that cell or one beside it, while it is among the last ${roughUntil}`, () => {
    for (const flipsSince of [exactFor, roughUntil - 1])
      expect(choices(twinIsUp(flipsSince), level)).toEqual([8, 13, 14, 20]);
  });

  test("then knows nothing, and tries any card that it does not know to be another", () => {
    expect(choices(twinIsUp(roughUntil), level)).toHaveLength(36 - [15, 32, 34].length);
  });

  test("starts a pair whose two cards it saw others flip", () => {
    expect([[14], [15]]).toContainEqual(choices(afterFlips(medium(), 14, "skip", 15, "skip"), level));
  });

  test("plays the same whatever lies under the cards that nobody has flipped", () => {
    const state = afterFlips(medium(), 0, 2, 4);
    const rearranged = { ...state, cards: [...state.cards.slice(0, 5), ...state.cards.slice(5).reverse()] };
    expect(matchMaker.seen(rearranged, "bot")).toEqual(matchMaker.seen(state, "bot"));
    expect(choices(state, level)).toHaveLength(33);
  });
});

test("a bot is told the latest flips by anyone, and nothing that was not flipped", () => {
  const game = { options: { level: "hard" }, levels: ["easy", "easy"], seed: 2, skips: 0.05, timeouts: 0.1 };
  const flips = [];
  for (const { state, events } of playWithBots(matchMaker, game).steps) {
    flips.unshift(...events.map(({ card, picture }) => ({ card, picture })));
    expect(matchMaker.seen(state, "p0")).toEqual({ view: matchMaker.view(state, null), flips: flips.slice(0, 50) });
  }
  expect(flips.length).toBeGreaterThan(50);
});

test("bots pause for 0.9 to 1.3 seconds before each flip", () => {
  expect(matchMaker.botPause).toEqual({ least: 900, most: 1300 });
});

test.each([
  ["medium", "easy"],
  ["hard", "medium"],
])("%s beats %s in at least 70% of the decided games out of 1,000 in each seat", (stronger, weaker) => {
  for (const levels of [
    [stronger, weaker],
    [weaker, stronger],
  ]) {
    const play = (_, seed) => playWithBots(matchMaker, { options: { level: "medium" }, levels, seed }).outcome.places;
    const decided = Array.from({ length: 1000 }, play).filter(([, second]) => second.place === 2);
    const won = decided.filter(([first]) => first.member === `p${levels.indexOf(stronger)}`);
    expect(won.length / decided.length).toBeGreaterThanOrEqual(0.7);
  }
});
