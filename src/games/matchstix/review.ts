import type { MemberId, Step } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { seeded } from "../random.ts";
import { botStep, botsChoice } from "../steps.ts";
import { cardOf } from "./figures.ts";
import { matchstix } from "./index.ts";
import { isHelped } from "./lights.ts";
import { matchesFrom } from "./runs.ts";
import type { Matchstix, State } from "./types.ts";

export interface PlayerReview {
  member: MemberId;
  /** Moves that matched a card of their own, without lights and with them. */
  found: number;
  helped: number;
  /** Cards of theirs that another player's move, or the clock's, put down. With those above, that is all of them. */
  given: number;
  byClock: number;
  /** Turns on which one move would have matched a card of their own, and they made another, with no lights. */
  missed: number;
  /** The most of their own moves in a row that matched, within a round. */
  longestRun: number;
}

/**
 * In seat order. A move that the clock made is neither found nor missed, and it ends a run. It yields after each move,
 * so that a page can draw.
 */
export function* reviewPlayers(steps: Step<Matchstix>[]): Generator<void, PlayerReview[]> {
  const { seats } = itemAt(steps, 0).state;
  const none = { found: 0, helped: 0, given: 0, byClock: 0, missed: 0, longestRun: 0 };
  const reviews = seats.map((member) => ({ member, ...none }));
  const reviewOf = (member: MemberId) => itemAt(reviews, seats.indexOf(member));
  const runs = new Map<MemberId, number>();
  for (const [index, { events }] of steps.entries()) {
    const [move, next] = events;
    if (move?.type !== "moved") continue;
    const { state: before } = itemAt(steps, index - 1);
    // Only the starting card is down as a round begins.
    if (before.down.length === 1) runs.clear();
    const holder = next?.type === "put-down" ? next.member : null;
    const mover = reviewOf(move.member);
    const isFound = holder === move.member && !move.auto;
    const run = isFound ? (runs.get(move.member) ?? 0) + 1 : 0;
    runs.set(move.member, run);
    mover.longestRun = Math.max(mover.longestRun, run);

    const hadLights = isHelped(before);
    if (isFound) mover[hadLights ? "helped" : "found"]++;
    else if (holder !== null) reviewOf(holder)[move.auto ? "byClock" : "given"]++;
    const hand = itemAt(before.hands, before.activeSeat);
    if (!isFound && !move.auto && !hadLights && matchesFrom(cardOf(before.sticks), hand).length > 0) mover.missed++;
    yield;
  }
  return reviews;
}

/** For each move of the game, whose card it put down, if anyone's. */
export function putDownsOf(steps: Step<Matchstix>[]): (MemberId | null)[] {
  return steps
    .filter(({ events }) => events[0]?.type === "moved")
    .map(({ events }) => events.find(({ type }) => type === "put-down")?.member ?? null);
}

/**
 * Whether each move matched, as the Hard bot plays a Solitary deal for par. Other versions have no such game. It yields
 * after each move, so that a page can draw.
 */
export function* triesOfHardBot(dealt: State): Generator<void, boolean[]> {
  const tries: boolean[] = [];
  if (dealt.options.version !== "solitary") return tries;
  const [bot, random] = [{ id: itemAt(dealt.seats, 0), skill: "hard" } as const, seeded("par")];
  for (let state = dealt; matchstix.pending(state).kind === "move"; ) {
    const step = botStep(matchstix, state, botsChoice(matchstix, state, bot, random));
    tries.push(step.state.down.length > state.down.length);
    state = step.state;
    yield;
  }
  return tries;
}
