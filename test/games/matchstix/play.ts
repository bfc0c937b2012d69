import { matchstix } from "../../../src/games/matchstix/index.ts";
import { seeded } from "../../../src/games/random.ts";

export const seatsFor = (count) => ["ann", "bob", "cy", "di", "ed", "flo"].slice(0, count);

/** Every step of a game in which `act(state, seat, random)` takes each turn. */
export function playGame(options, seats, seed, act) {
  const random = seeded(seed);
  const steps = [{ state: matchstix.deal(options, seats, random), events: [] }];
  for (;;) {
    const { state } = steps.at(-1);
    const pending = matchstix.pending(state);
    if (pending.kind === "over") return steps;
    if (steps.length > 20_000) throw new Error("The game does not end");
    const step = pending.kind === "move" ? act(state, pending.seat, random) : matchstix.proceed(state, random);
    if (step.illegal) throw new Error(step.illegal);
    steps.push(step);
  }
}

export function botGame(options, levels, seed) {
  const seats = seatsFor(levels.length);
  return playGame(options, seats, seed, (state, seat, random) =>
    matchstix.move(state, matchstix.botMove(matchstix.seen(state, seat), levels[seats.indexOf(seat)], random), false),
  );
}

export const outcomeOf = (steps) => matchstix.pending(steps.at(-1).state).outcome;
