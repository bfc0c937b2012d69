import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { matchMaker } from "../../src/games/match-maker/index.ts";
import { reviewPlayers } from "../../src/games/match-maker/review.ts";
import { cardOf } from "../../src/games/matchstix/figures.ts";
import { matchstix } from "../../src/games/matchstix/index.ts";
import { afterMove, legalMoves } from "../../src/games/matchstix/moves.ts";
import { bestFigures } from "../../src/games/matchstix/planner.ts";
import { reviewPlayers as reviewSticks } from "../../src/games/matchstix/review.ts";
import { seeded } from "../../src/games/random.ts";
import { botStep, botsChoice, lastState, playOut } from "../../src/games/steps.ts";
import { COLOURS } from "../../src/protocol/colours.ts";
import { decodeChallenge, encodeChallenge } from "../../web/links/challenge.ts";
import { decodeReplay, encodeReplay } from "../../web/links/replay.ts";
import { afterFlips, deckOf, orderedTable, pairsOnShow } from "./match-maker/table.ts";

const random = seeded("lights");
const seeds = (count) => [...Array(count).keys()];

function helped(game, state, help) {
  return game.withHelp(state, { id: game.pending(state).seat, skill: null, help }, random);
}
const litOf = (game, state) => game.view(state, game.pending(state).seat).lit;
const [withCards, litCards] = [helped.bind(null, matchMaker), litOf.bind(null, matchMaker)];

describe("face down", () => {
  const flipped = afterFlips(orderedTable(), 6);

  test("nothing lights before the first card, or without help", () => {
    const dealt = orderedTable();
    expect(withCards(dealt, 2)).toBe(dealt);
    expect(withCards(flipped, 0)).toBe(flipped);
  });

  test("the twin lights up with two others, or with one, and any other card is as likely as the next", () => {
    const samples = seeds(1800).map(() => litCards(withCards(flipped, 1)));
    for (const lit of samples) expect(lit).toEqual([...new Set([...lit, 7])].sort((one, other) => one - other));
    const counts = seeds(20).map((card) => samples.filter((lit) => lit.includes(card)).length);
    expect(counts.splice(6, 2)).toEqual([0, 1800]);
    expect(counts.filter((count) => Math.abs(count - 200) > 50)).toEqual([]);
    expect(litCards(withCards(flipped, 2))).toHaveLength(2);
  });

  test("switching help off, on, up or down gives no second sample", () => {
    const little = withCards(flipped, 1);
    const off = withCards(little, 0);
    const lot = withCards(off, 2);
    expect([litCards(off), litCards(withCards(lot, 1))]).toEqual([undefined, litCards(little)]);
    expect(litCards(little)).toEqual(expect.arrayContaining(litCards(lot)));
    expect(withCards(little, 1)).toBe(little);
  });

  test("nor does turning the same card in a later turn, though a card that was won is replaced", () => {
    const first = withCards(afterFlips(orderedTable(["ann"]), 6), 1);
    const decoy = litCards(first).find((card) => card !== 7);
    expect(litCards(withCards(afterFlips(first, decoy, 6), 1))).toEqual(litCards(first));
    const later = litCards(withCards(afterFlips(first, decoy, decoy, decoy ^ 1, 6), 1));
    expect([later.length, later.includes(7), later.includes(decoy)]).toEqual([3, true, false]);
  });

  test("the next player does not inherit them, nor does a watcher, a rival or a bot see them", () => {
    const state = withCards(flipped, 1);
    const others = [matchMaker.view(state), matchMaker.view(state, "ben"), matchMaker.seen(state, "ann", "hard").view];
    expect(others.map(({ lit }) => lit)).toEqual([undefined, undefined, undefined]);
    expect(litCards(afterFlips(state, 0, 6))).toBeUndefined();
  });

  test("the last pair lights its one card", () => {
    expect(litCards(withCards(afterFlips(orderedTable(), ...seeds(19)), 1))).toEqual([19]);
  });
});

describe("face up", () => {
  const deck = deckOf(30);
  const dealt = matchMaker.deal({ level: "easy", faceUp: true }, ["ann"], seeded(1), deck);
  const pairs = pairsOnShow(matchMaker.view(dealt), deck);
  const [[question, answer], [otherQuestion]] = pairs;
  const picked = (state, move) => withCards(matchMaker.move(state, move, false).state, 1);

  test("lights are in the other column, from either side", () => {
    for (const [first, twin] of [pairs[0], pairs[0].toReversed()]) {
      const lit = litCards(picked(dealt, { card: first }));
      expect(lit).toContain(twin);
      expect(lit.map((card) => card % 2)).toEqual(Array(3).fill(twin % 2));
    }
  });

  test("a spare answer lights nothing", () => {
    const spare = matchMaker.view(dealt).faces.find(({ card }) => !pairs.flat().includes(card));
    expect(litCards(picked(dealt, spare))).toEqual([]);
  });

  test("a change of mind lights the new card's twin, and changing back gives no second sample", () => {
    const first = picked(dealt, { card: question });
    const changed = picked(first, { card: otherQuestion, instead: true });
    expect(litCards(changed)).toContain(pairs[1][1]);
    expect(litCards(picked(changed, { card: question, instead: true }))).toEqual(litCards(first));
  });

  test("a pair is not known once its lights were seen, even if the card is put down and the help switched off", () => {
    const putDown = picked(picked(dealt, { card: question }), { card: question, putDown: true });
    const outcomeFrom = (state) => afterFlips(state, question, answer).last.outcome;
    expect([outcomeFrom(dealt), outcomeFrom(withCards(putDown, 0))]).toEqual(["known", "found"]);
  });
});

describe("Matchstix", () => {
  const deals = seeds(40).map((seed) => matchstix.deal({ version: "standard" }, ["ann", "ben"], seeded(seed)));

  test("a card lights up whenever one can be made, and with a lot the stick, as the planner would play", () => {
    const hasCard = deals.map((dealt) => {
      const little = helped(matchstix, dealt, 1);
      const { card, stick } = litOf(matchstix, helped(matchstix, helped(matchstix, little, 0), 2));
      expect(litOf(matchstix, little)).toEqual({ card });
      const madeBy = (moves) => moves.map((move) => cardOf(afterMove(dealt.sticks, move)));
      const moves = legalMoves(dealt.sticks);
      const matches = dealt.hands[dealt.activeSeat].filter((held) => madeBy(moves).includes(held));
      expect(matches.length > 0 ? matches : [null]).toContain(card);
      const best = bestFigures(matchstix.seen(dealt, dealt.seats[dealt.activeSeat]));
      const made = madeBy(moves.filter(({ from }) => String(from) === String(stick)));
      expect(made.some((figure) => best.includes(figure) && figure === (card ?? figure))).toBe(true);
      return card !== null;
    });
    expect(new Set(hasCard).size).toBe(2);
  });

  test("lights stay through a hint, and go with the move", () => {
    const state = helped(matchstix, matchstix.deal({ version: "solitary" }, ["ann"], seeded(1)), 2);
    const hinted = matchstix.move(state, { hint: true }, false).state;
    expect(helped(matchstix, hinted, 2)).toBe(hinted);
    expect(litOf(matchstix, hinted)).toEqual(litOf(matchstix, state));
    expect(litOf(matchstix, matchstix.move(hinted, legalMoves(state.sticks)[0], false).state)).toBeUndefined();
  });
});

describe.each([
  ["match-maker", { level: "easy" }, { level: "easy" }, reviewPlayers],
  ["matchstix", { version: "plus", rounds: 2 }, { version: "solitary" }, (steps) => drain(reviewSticks(steps))],
])("a helped game of %s", (id, options, alone, review) => {
  const game = GAMES[id];

  /** Only the first seat has help, and only for its first few moves. */
  function play(chosen, seats) {
    let lightsLeft = 5;
    return playOut(game, game.deal(chosen, seats, seeded(2)), (before, { kind, seat }) => {
      if (kind === "interval") return game.proceed(before, random);
      const state = helped(game, before, seat === seats[0] && lightsLeft > 0 ? 1 : 0);
      const lit = litOf(game, state);
      if (lit) lightsLeft--;
      const choice =
        lit?.[0] === undefined ? botsChoice(game, state, { id: seat, skill: "hard" }, random) : { card: lit[0] };
      return botStep(game, state, choice);
    });
  }

  test("has its helped matches counted apart in a replay link, which holds no light", () => {
    const record = game.record(lastState(play(options, ["ann", "ben"])));
    const players = ["ann", "ben"].map((name) => ({ id: name, name, bot: null, colour: COLOURS[0] }));
    const reviewOf = (kept) =>
      review(decodeReplay(encodeReplay({ game: id, players, startedAt: 0, endedAt: 1, record: kept })).steps);
    const { helped: places, ...unmarked } = record;
    const [[ann, ben], [annUnmarked]] = [reviewOf(record), reviewOf(unmarked)];
    const ownOf = ({ found = 0, remembered = 0, lucky = 0 }) => found + remembered + lucky;
    expect([places.length, ben.helped, ann.helped > 0]).toEqual([5, 0, true]);
    expect(ownOf(ann) + ann.helped).toBe(ownOf(annUnmarked));
    expect(JSON.stringify(record)).not.toMatch(/lights|drawn/);
  });

  test("says so to the end, and is no challenge", () => {
    const steps = play(alone, ["ann"]);
    expect(game.view(lastState(steps)).helped).toBe(true);
    const link = encodeChallenge({ game: id, results: [{ name: "Ann", milliseconds: 1, steps }] });
    expect(decodeChallenge(link)).toEqual({ fault: "not-a-game" });
  });
});

function drain(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}
