// What a report comes to, for a screen, a sheet of paper and a spreadsheet alike.
import { LOCALE } from "#words/language";
import * as words from "#words/report";
import { DECK_LIMITS, type Deck } from "../../../src/games/deck.ts";
import type { Mistake, Report, ReportLine } from "../../../src/protocol/report.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { readName } from "../../ui/picture.tsx";

const MOST_HARD_ONES = 24;
/** Enough for a board face up to have its spare answers. */
const FEWEST_HARD_ONES = 6;

export function titleOf({ deck, game }: Report): string {
  return deck ? [deck.title, ...(deck.lessons ?? [])].join(" · ") : (GAME_ENTRIES[game]?.title ?? game);
}

export function countFinished({ players }: Report): number {
  return players.filter(({ time }) => time !== null).length;
}

/** The face that was asked about, its right answer, and the answers that were chosen. */
export function facesOf({ pairs }: Report, { pair, takenFor }: Mistake) {
  const [question = "", answer = ""] = pairs[pair] ?? [];
  return { question, answer, chosen: takenFor.map((other) => pairs[other]?.[1] ?? "") };
}

export type Order = "name" | "progress" | "time" | "misses";

const names = new Intl.Collator(LOCALE, { numeric: true });

/** By name, or else with those first who may need a word from their teacher. */
export function inOrder(players: ReportLine[], order: Order): ReportLine[] {
  const concern = ({ progress, time, slips }: ReportLine) =>
    ({ name: 0, progress: -progress, time: time ?? Number.MAX_SAFE_INTEGER, misses: slips })[order];
  return [...players].sort(
    (one, other) => concern(other) - concern(one) || names.compare(readName(one), readName(other)),
  );
}

/** The hardest pairs as a lesson of their deck. If they are few, those that they were taken for make up the number. */
export function hardOnesOf({ deck, goal, hardest, pairs: all }: Report): Deck | null {
  // In a large class somebody gets every pair wrong, so only the harder half of a lesson counts.
  const hard = hardest.slice(0, Math.max(FEWEST_HARD_ONES, Math.min(goal / 2, MOST_HARD_ONES)));
  const places = [...new Set([...hard.map(({ pair }) => pair), ...hard.flatMap(({ takenFor }) => takenFor)])];
  const chosen = places.slice(0, Math.max(hard.length, FEWEST_HARD_ONES));
  const pairs = all.filter((_, place) => chosen.includes(place));
  if (!deck || pairs.length < DECK_LIMITS.leastPairs) return null;
  return { ...deck, pairs, lessons: [{ name: words.hardOnes, pairs: pairs.length }] };
}
