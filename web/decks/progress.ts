// How far this device's player is with each deck. A pair is known by its faces, so an edit to the deck loses nothing else.
import type { Deck, Pair } from "../../src/games/deck.ts";
import { keyOfPair } from "../../src/games/history.ts";
import { deviceStore } from "../device/storage.ts";
import { checksum } from "../links/fragment.ts";

/** A pair that was won face down is only `played`, which says nothing of knowing it. */
export const STANDINGS = ["played", "mistaken", "known"] as const;
export type Standing = (typeof STANDINGS)[number];

/** Times are in seconds, and settle which of two devices' entries stands. */
export interface DeckProgress {
  /** The places of the lessons that were last chosen. */
  lessons: [at: number, chosen: number[]];
  pairs: Record<string, [at: number, standing: Standing]>;
}

export const PROGRESS_KEY = "deck-progress:";

const keyOf = (pair: Pair) => checksum(keyOfPair(pair));

/** A clock that is behind must not make an entry look older than the one that it replaces. */
const timeAfter = (earlier = 0) => Math.max(Math.floor(Date.now() / 1000), (Number(earlier) || 0) + 1);

export function progressOf(id: string): DeckProgress {
  const { lessons, pairs } = Object(deviceStore.read(PROGRESS_KEY + id));
  return { lessons: Array.isArray(lessons?.[1]) ? lessons : [0, []], pairs: Object(pairs) };
}

export function notePair(id: string, pair: Pair, standing: Standing): void {
  const progress = progressOf(id);
  const earlier = progress.pairs[keyOf(pair)];
  const entry = [timeAfter(earlier?.[0]), standing === "played" ? (earlier?.[1] ?? standing) : standing];
  deviceStore.write(PROGRESS_KEY + id, { ...progress, pairs: { ...progress.pairs, [keyOf(pair)]: entry } });
}

export function noteLessons(id: string, chosen: number[]): void {
  const progress = progressOf(id);
  deviceStore.write(PROGRESS_KEY + id, { ...progress, lessons: [timeAfter(progress.lessons[0]), chosen] });
}

export type Tally = Record<Standing | "pairs", number>;

export function tallyOf({ pairs: entries }: DeckProgress, pairs: Pair[]): Tally {
  const standings = pairs.map((pair) => entries[keyOf(pair)]?.[1]);
  const count = (wanted: Standing) => standings.filter((standing) => standing === wanted).length;
  return { pairs: pairs.length, played: count("played"), mistaken: count("mistaken"), known: count("known") };
}

/** What a room is told of this, so that it deals on from here. See `DeckInPlay`. */
export function historyOf({ id = "", pairs }: Deck): number[] {
  const { pairs: entries } = progressOf(id);
  return pairs.map((pair) => {
    const entry = entries[keyOf(pair)];
    return entry?.[1] === "mistaken" ? -1 : Number.isSafeInteger(entry?.[0]) ? Number(entry?.[0]) : 0;
  });
}
