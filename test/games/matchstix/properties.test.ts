import { expect, test } from "vitest";
import { MAX_MOVES, SKILLS } from "../../../src/games/game.ts";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { seeded, shuffled } from "../../../src/games/random.ts";
import { forAnyGame } from "./any-game.ts";

test("after any legal play there are five connected sticks, each card is in one place, and the game ends", () => {
  forAnyGame(({ steps }) => {
    for (const { state } of steps) {
      expect(pack().includes(cardOf(state.sticks))).toBe(true);
      expect([...state.hands.flat(), ...state.pile, ...state.down].sort().join()).toBe(pack().join());
    }
    expect(steps.length).toBeLessThan(MAX_MOVES);
  });
});

test("a state is plain JSON, which no move, skip or new round alters", () => {
  forAnyGame(({ steps }) => {
    for (const { state } of steps
      .slice(0, -1)
      .filter((_, index) => index % 5 === 0 || steps[index + 1].events.length === 0)) {
      const saved = JSON.parse(JSON.stringify(state));
      if (matchstix.pending(state).kind === "interval") matchstix.proceed(state, seeded(1));
      else
        for (const step of [matchstix.skip(state), matchstix.move(state, matchstix.randomMove(state, seeded(1)), true)])
          matchstix.view(step.state, null);
      expect(state).toStrictEqual(saved);
    }
  }, 15);
});

/** The same table, with the cards that `viewer` cannot see dealt differently. */
function reshuffle(state, viewer, random, keep = []) {
  const isHidden = (seat) => !state.options.open && state.seats[seat] !== viewer;
  const hidden = [...state.hands.filter((_, seat) => isHidden(seat)).flat(), ...state.pile];
  const others = shuffled(
    hidden.filter((card) => !keep.includes(card)),
    random,
  );
  const swap = (cards) => cards.map((card) => (keep.includes(card) ? card : others.pop()));
  const hands = state.hands.map((hand, seat) => (isHidden(seat) ? swap(hand) : hand));
  return { ...state, hands, pile: swap(state.pile), packs: state.packs.map(() => "another pack") };
}

test("views, events and bots' moves do not change when the hidden cards do", () => {
  const random = seeded("hidden");
  forAnyGame(({ steps }) => {
    for (const { state } of steps.filter((_, index) => index % 7 === 0)) {
      for (const viewer of [null, ...state.seats]) {
        expect(matchstix.view(reshuffle(state, viewer, random), viewer)).toEqual(matchstix.view(state, viewer));
      }
      const { kind, seat } = matchstix.pending(state);
      if (kind !== "move") continue;

      const decide = (table) => SKILLS.map((level) => matchstix.botMove(matchstix.seen(table, seat), level, seeded(3)));
      expect(decide(reshuffle(state, seat, random))).toEqual(decide(state));

      // The card that a move matches is shown to all, so that one stays where it is.
      const move = matchstix.randomMove(state, random);
      const step = matchstix.move(state, move, false);
      const other = reshuffle(state, null, random, [cardOf(step.state.sticks)]);
      expect(matchstix.move(other, move, false).events).toEqual(step.events);
    }
  }, 25);
});

test("you see your own hand, and of a hidden one only its count", () => {
  forAnyGame(({ steps: [{ state }] }) => {
    const seen = (viewer) => pack().filter((card) => JSON.stringify(matchstix.view(state, viewer)).includes(card));
    expect(seen("p0")).toEqual((state.options.open ? state.hands.flat() : [...state.hands[0]]).sort());
    expect(seen(null)).toEqual(state.options.open ? state.hands.flat().sort() : []);
    expect(matchstix.hasPrivateViews(state)).toBe(!state.options.open);
  }, 10);
});
