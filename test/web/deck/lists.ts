// Lists for the reader's tests, and short ways to say what it made of them.
import { readList } from "../../../web/decks/reader/list.ts";

export const PETS = [
  ["dog", "perro"],
  ["bird", "pájaro"],
  ["cat", "gato"],
];
export const pets = (between, end = "\n") => PETS.map((pair) => pair.join(between)).join(end);
export const lines = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join("\n");

/** A different word of letters alone for each number. */
export const word = (number) => `${number}`.replace(/\d/g, (digit) => "kmbrtsnldv"[digit] + "aeiou"[digit % 5]);

export const read = (text, choices = {}) => readList({ text, choices });
export const leftOutOf = ({ entries }) => entries.flatMap(({ row, leftOut }) => (leftOut ? [[row.line, leftOut]] : []));

/** Its pairs, or what it asks about, with the first pair that each answer shows. */
export function outcomeOf({ question, deck }) {
  return question ? { [question.about]: question.answers.map(({ pairs }) => pairs[0]) } : deck.pairs;
}
