import { seeded } from "../../src/games/random.ts";

export const seatsFor = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);

/**
 * Plays a whole game with a bot of each of `levels` in the seats p0, p1 and so on, and gives every step from the deal
 * on. `skips` is the share of turns whose player has gone, and `timeouts` the share of moves that the clock makes.
 */
export function playWithBots(game, { options, levels, seed, skips = 0, timeouts = 0 }) {
  const random = seeded(seed);
  const seats = seatsFor(levels.length);
  const steps = [{ state: game.deal(options, seats, random), events: [] }];
  for (;;) {
    const { state } = steps.at(-1);
    const pending = game.pending(state);
    if (pending.kind === "over") return { seats, steps, state, outcome: pending.outcome };
    const step = nextStep(state, pending);
    if ("illegal" in step) throw new Error(`Seed ${seed} led to an illegal move: ${step.illegal}`);
    steps.push(step);
  }

  function nextStep(state, { kind, seat }) {
    if (seat !== null && random() < skips) return game.skip(state);
    if (kind === "interval") return game.proceed(state, random);
    if (random() < timeouts) return game.move(state, game.randomMove(state, random), true);
    return game.move(state, game.botMove(game.seen(state, seat), levels[seats.indexOf(seat)], random), false);
  }
}
