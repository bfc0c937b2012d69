// Packs and moves are kept as text, since they are stored with every move and travel in replay links.
//
// A pack is a character for each card, top first: the card's place in SYMBOLS is its place in the sorted pack.
// A move is two characters. The first says which of the five sticks moved, in the order of the starting card's text:
// "a" to "e" if it now lies across, "f" to "j" if upright, and a capital if the clock moved it. The second is where it
// went, on a 7 by 7 grid that starts one step above and to the left of the figure as it was.
// A "_" before a move says that it followed a hint, and is written as the hint is taken. A skipped turn is a "-".

import { itemAt } from "../item-at.ts";
import type { Card } from "./figures.ts";
import { pack } from "./pack.ts";
import { boundsOf, type Stick, sameStick } from "./sticks.ts";
import type { Move } from "./types.ts";

const SYMBOLS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ012";
const STICKS = 5;
const GRID = 7;
const ENTRY = /-|_?[a-jA-J][a-zA-W]/g;

export const SKIP = "-";
export const HINT = "_";

export function writePack(cards: Card[]): string {
  return cards.map((card) => SYMBOLS.charAt(pack().indexOf(card))).join("");
}

/** `null` unless the text holds each card once. */
export function readPack(text: string): Card[] | null {
  const cards = [...text].flatMap((symbol) => pack()[SYMBOLS.indexOf(symbol)] ?? []);
  return text.length === pack().length && new Set(cards).size === text.length ? cards : null;
}

export function writeMove(sticks: Stick[], { from, to: [x, y, direction], hinted }: Move, auto: boolean): string {
  const { left, top } = boundsOf(sticks);
  const stick = SYMBOLS.charAt(sticks.findIndex((other) => sameStick(other, from)) + (direction === "v" ? STICKS : 0));
  const place = SYMBOLS.charAt((y - top + 1) * GRID + (x - left + 1));
  return `${hinted ? HINT : ""}${auto ? stick.toUpperCase() : stick}${place}`;
}

export function readMove(sticks: Stick[], entry: string): { move: Move; auto: boolean } {
  const { left, top } = boundsOf(sticks);
  const letter = entry.charAt(entry.length - 2);
  const stick = SYMBOLS.indexOf(letter.toLowerCase());
  const place = SYMBOLS.indexOf(entry.charAt(entry.length - 1));
  const to: Stick = [left - 1 + (place % GRID), top - 1 + Math.floor(place / GRID), stick < STICKS ? "h" : "v"];
  return {
    move: { from: itemAt(sticks, stick % STICKS), to, hinted: entry.startsWith(HINT) },
    auto: letter !== letter.toLowerCase(),
  };
}

/** A log's moves and skips, or `null` if it holds anything else. */
export function entriesOf(log: string): string[] | null {
  const entries = log.match(ENTRY) ?? [];
  return entries.join("") === log ? entries : null;
}
