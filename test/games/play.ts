import { seeded } from "../../src/games/random.ts";
import { botStep, botsChoice, clockStep, lastState, playOut } from "../../src/games/steps.ts";

export const seatsFor = (count) => Array.from({ length: count }, (_, seat) => `p${seat}`);

/**
 * Plays a whole game with a bot of each of `levels` in the seats p0, p1 and so on, and gives every step from the deal
 * on. `skips` is the share of turns whose player has gone, and `timeouts` the share of moves that the clock makes.
 */
export function playWithBots(game, { options, levels, seed, skips = 0, timeouts = 0, deck }) {
  const random = seeded(seed);
  const seats = seatsFor(levels.length);
  const steps = playOut(game, game.deal(options, seats, random, deck), (state, { kind, seat }) => {
    if (seat !== null && random() < skips) return game.skip(state);
    if (kind === "interval") return game.proceed(state, random);
    if (random() < timeouts) return clockStep(game, state, random);
    return botStep(game, state, botsChoice(game, state, { id: seat, skill: levels[seats.indexOf(seat)] }, random));
  });
  const state = lastState(steps);
  return { seats, steps, state, outcome: game.pending(state).outcome };
}
