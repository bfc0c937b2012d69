import type { Game, GameTypes, Step } from "./game.ts";
import { seeded } from "./random.ts";

/** The Hard bot's game from a deal, to measure a player against. Its chance is seeded, so everyone gets the same par. */
export function playForPar<T extends GameTypes>(game: Game<T>, dealt: T["state"]): Step<T>[] {
  const random = seeded("par");
  let step: Step<T> = { state: dealt, events: [] };
  const steps = [step];
  for (let pending = game.pending(dealt); pending.kind !== "over"; pending = game.pending(step.state)) {
    const next =
      pending.kind === "move"
        ? game.move(step.state, game.botMove(game.seen(step.state, pending.seat), "hard", random), false)
        : game.proceed(step.state, random);
    if ("illegal" in next) throw new Error(`The bot made an illegal move: ${next.illegal}`);
    step = next;
    steps.push(step);
  }
  return steps;
}
