// A challenge is a game that was finished alone, and a reply is two of them on one deal. See docs/replay-links.md.

import * as v from "valibot";
import type { Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { GAME_IDS, GAMES, type GameId } from "../../src/games/list.ts";
import { below, seeded } from "../../src/games/random.ts";
import { lastState } from "../../src/games/steps.ts";
import { type Day, isDay } from "../ui/calendar.ts";
import { type LinkFault, type LinkFormat, readFragment, writeFragment } from "./fragment.ts";
import { fromLetters, toLetters } from "./letters.ts";
import { milliseconds, name } from "./replay.ts";

/** The one seat of a game that is played with no room. */
export const SOLVER = "you";

export interface LoneResult {
  name: string;
  milliseconds: number;
  steps: Step[];
}

export interface Challenge {
  game: GameId;
  /** Set if the deal is the daily puzzle of this day. */
  day?: Day | undefined;
  /** The challenger's result, and in a reply the second player's too. */
  results: LoneResult[];
}

const FORMAT: LinkFormat = {
  version: 1,
  write: (text) => shift(toLetters(text), 1),
  read: (letters) => fromLetters(shift(letters, -1)),
};

const contentSchema = v.strictTuple([
  v.picklist(GAME_IDS),
  v.pipe(v.array(v.strictTuple([name, milliseconds, v.unknown()])), v.minLength(1), v.maxLength(2)),
  v.optional(v.pipe(v.string(), v.check(isDay))),
]);

export function encodeChallenge({ game, day, results }: Challenge): string {
  const games = results.map(({ name, milliseconds, steps }) => [
    name,
    Math.max(0, Math.round(milliseconds)),
    linkedRecord(game, lastState(steps)),
  ]);
  return writeFragment(day ? [game, games, day] : [game, games], FORMAT);
}

/** Anyone can write a fragment, so a result is accepted only if the game's rules can play it through, and it had no help. */
export function decodeChallenge(fragment: string): Challenge | { fault: LinkFault } {
  const read = readFragment(fragment, FORMAT);
  if ("fault" in read) return read;
  const content = v.safeParse(contentSchema, read.content, { abortEarly: true });
  if (!content.success) return { fault: "not-a-game" };

  const [game, games, day] = content.output;
  const rules = GAMES[game];
  const results = games.flatMap(([name, milliseconds, unchecked]) => {
    const record = v.safeParse(rules.recordSchema, unchecked, { abortEarly: true });
    const steps = record.success && rules.replay(record.output, [SOLVER]);
    const counts = steps && rules.pending(lastState(steps)).kind === "over" && !rules.view(lastState(steps)).helped;
    return counts ? { name, milliseconds, steps } : [];
  });
  const deals = new Set(results.map(({ steps }) => describeDeal(game, itemAt(steps, 0).state)));
  return results.length === games.length && deals.size === 1 ? { game, day, results } : { fault: "not-a-game" };
}

/** Text that is equal for two deals only if they are the same deal. */
export function describeDeal(game: GameId, dealt: unknown): string {
  return JSON.stringify(linkedRecord(game, dealt));
}

export function linkedRecord(game: GameId, state: unknown): unknown {
  const record = GAMES[game].record(state);
  return GAMES[game].forLinks?.(record) ?? record;
}

const ALPHABET = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/**
 * Scrambles the letters, since a record spells out its cards and a chat shows a link's text. This prevents a glance at
 * the deal, and is not encryption.
 */
function shift(letters: string, direction: 1 | -1): string {
  const random = seeded("challenge");
  const { length } = ALPHABET;
  return letters.replace(/./g, (letter) =>
    ALPHABET.charAt((ALPHABET.indexOf(letter) + length + direction * below(length, random)) % length),
  );
}
