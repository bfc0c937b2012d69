// A puzzle as up to eleven letters and digits, for its link. Links last for ever, so nothing here may change.
// The figure and then the cards, in sort order so as to give nothing away, are the digits of one number. A check follows.

import type { Card } from "../figures.ts";
import { pack } from "../pack.ts";
import { hasOneOrder, type Puzzle } from "./solver.ts";

/** With no vowel, a code spells no word. */
const LETTERS = "0123456789bcdfghjklmnpqrstvwxyz";
/** A card's digit is its place in the pack, from 1. */
const CARD_BASE = 56;
const CARDS = { least: 2, most: 7 };

export function codeOf({ figure, cards }: Puzzle): string {
  const places = [figure, ...[...cards].sort()].map((card) => pack().indexOf(card) + 1);
  const digits = digitsOf(numberOf(places, CARD_BASE), LETTERS.length);
  const check = digits.reduce((sum, digit, place) => sum + digit * (place + 1), 0) % LETTERS.length;
  return [...digits, check].map((digit) => LETTERS.charAt(digit)).join("");
}

/** `null` unless it is the code of a puzzle with exactly one order that works. */
export function puzzleOfCode(code: string): Puzzle | null {
  const digits = [...code.slice(0, -1)].map((letter) => LETTERS.indexOf(letter));
  const number = numberOf(digits, LETTERS.length);
  if (!Number.isSafeInteger(number)) return null;
  const [figure, ...cards] = new Set(
    digitsOf(number, CARD_BASE).flatMap((place): Card[] | Card => pack()[place - 1] ?? []),
  );
  if (!figure || cards.length < CARDS.least || cards.length > CARDS.most) return null;
  const puzzle = { figure, cards };
  return codeOf(puzzle) === code && hasOneOrder(puzzle) ? puzzle : null;
}

function numberOf(digits: number[], base: number): number {
  return digits.reduce((number, digit) => number * base + digit, 0);
}

function digitsOf(number: number, base: number): number[] {
  return number > 0 ? [...digitsOf(Math.floor(number / base), base), number % base] : [];
}
