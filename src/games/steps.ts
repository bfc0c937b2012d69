// Drives any game from one step to the next. A room takes its steps one at a time, as its people and timers call for
// them. A replay, a puzzle and a par are played out at once.
import * as v from "valibot";
import type { Game, GameTypes, IllegalMove, Pending, Player, Skill, Step } from "./game.ts";
import { itemAt } from "./item-at.ts";
import { type Random, seeded } from "./random.ts";

type Bot = Pick<Player, "id"> & { skill: Skill };

/** Every step from `start` on, until the game is over or `next` has no step to give. */
export function playOut<T extends GameTypes>(
  { pending }: Pick<Game<T>, "pending">,
  start: T["state"],
  next: (state: T["state"], pending: Exclude<Pending, { kind: "over" }>) => Step<T> | null,
): Step<T>[] {
  const steps: Step<T>[] = [];
  let step: Step<T> | null = { state: start, events: [] };
  while (step) {
    steps.push(step);
    const awaited = pending(step.state);
    step = awaited.kind === "over" ? null : next(step.state, awaited);
  }
  return steps;
}

export function lastState<T extends GameTypes>(steps: Step<T>[]): T["state"] {
  return itemAt(steps, steps.length - 1).state;
}

/** How to follow a list of things that players did. An interval ends by itself, so it has no entry. */
export interface Script<T extends GameTypes, Entry> extends Pick<Game<T>, "pending"> {
  entries: Entry[];
  play(state: T["state"], entry: Entry): Step<T> | IllegalMove | null;
  proceed(state: T["state"]): Step<T>;
}

/** Every step that the entries lead to, or `null` if one is not legal or comes after the end. */
export function playScript<T extends GameTypes, Entry>(start: T["state"], script: Script<T, Entry>): Step<T>[] | null {
  const { entries, play, proceed } = script;
  let played = 0;
  const steps = playOut<T>(script, start, (state, { kind }) => {
    if (kind === "interval") return proceed(state);
    const step = played < entries.length && play(state, entries[played] as Entry);
    if (!step || "illegal" in step) return null;
    played++;
    return step;
  });
  return played === entries.length ? steps : null;
}

/** A deal for one player and every step that these unchecked moves lead to, or `null` if one is not legal. */
export function playAlone<T extends GameTypes>(game: Game<T>, dealt: T["state"], moves: unknown[]): Step<T>[] | null {
  const random = seeded("alone");
  return playScript<T, unknown>(dealt, {
    entries: moves,
    pending: game.pending,
    play: (state, move) => (v.is(game.moveSchema, move) ? game.move(state, move, false) : null),
    proceed: (state) => game.proceed(state, random),
  });
}

/** The Hard bot's game from a deal, to measure a player against. Its chance is seeded, so everyone gets the same par. */
export function playForPar<T extends GameTypes>(game: Game<T>, dealt: T["state"]): Step<T>[] {
  const random = seeded("par");
  return playOut(game, dealt, (state, pending) =>
    pending.kind === "move"
      ? botStep(game, state, botsChoice(game, state, { id: pending.seat, skill: "hard" }, random))
      : game.proceed(state, random),
  );
}

/** A bot chooses from what its seat has seen. */
export function botsChoice<T extends GameTypes>(game: Game<T>, state: T["state"], bot: Bot, random: Random): T["move"] {
  return game.botMove(game.seen(state, bot.id, bot.skill), bot.skill, random);
}

export function botStep<T extends GameTypes>(game: Game<T>, state: T["state"], choice: T["move"]): Step<T> {
  return legal(game.move(state, choice, false));
}

/** The move that the clock makes for someone whose time has run out. */
export function clockStep<T extends GameTypes>(game: Game<T>, state: T["state"], random: Random): Step<T> {
  return legal(game.move(state, game.randomMove(state, random), true));
}

function legal<T extends GameTypes>(step: Step<T> | IllegalMove): Step<T> {
  if ("illegal" in step) throw new Error(`The game chose an illegal move: ${step.illegal}`);
  return step;
}
