// What the page says about a list: problems, which stop play, and doubts, which do not. Each names its line.

import words from "#words/deck-reading";
import { DECK_LIMITS, type Deck } from "../../../src/games/deck.ts";
import { type DeckProblem, problemsOf } from "../../../src/games/deck-checks.ts";
import type { List } from "../../decks/reader/list.ts";

export interface Finding {
  sentence: ReturnType<typeof words.blank> | string;
  stopsPlay: boolean;
  /** The pairs that it is about, counted from 0. The first is the one to go to. */
  places: number[];
}

export function findingsIn(deck: Deck, { entries }: List): Finding[] {
  const lineOf = (pair: number) => entries[pair - 1]?.row.line ?? 0;

  function describe(problem: DeckProblem): [Finding["sentence"], ...pairs: number[]] {
    switch (problem.code) {
      case "title-blank":
        return [words.titleBlank];
      case "title-too-long":
        return [words.titleTooLong(problem)];
      case "too-few-pairs":
        return [words.tooFew({ count: problem.least - entries.length })];
      case "too-many-pairs":
        return [words.tooMany({ most: problem.most, line: lineOf(problem.most + 1) }), problem.most + 1];
      case "face-blank":
        return [words.blank({ line: lineOf(problem.pair) }), problem.pair];
      case "face-too-long":
        return [words.faceTooLong({ line: lineOf(problem.pair), most: problem.most }), problem.pair];
    }
  }

  // Pairs past the first one over the limit are not checked.
  const pairs = deck.pairs.slice(0, DECK_LIMITS.mostPairs + 1);
  const problems = [...problemsOf({ ...deck, pairs })].map(describe).map(([sentence, ...numbers]) => ({
    sentence,
    stopsPlay: true,
    places: numbers.map((pair) => pair - 1),
  }));
  const doubts = entries
    .slice(0, pairs.length)
    .flatMap(({ row, doubts }, place) =>
      doubts.map((doubt) => ({ sentence: words[doubt]({ line: row.line }), stopsPlay: false, places: [place] })),
    );
  return [...problems, ...doubts];
}
