import { itemAt } from "../../item-at.ts";
import type { Racing } from "../../racing.ts";
import { galleryOf } from "../drawn.ts";
import { lengthOf } from "../face-text.ts";
import { summaryOf } from "./mistakes.ts";
import type { FaceUp, State } from "./types.ts";
import { goalOf } from "./view.ts";

/** An answer of up to this many letters is read at a glance. */
const QUICKLY_READ = 24;
const LOCK = { least: 3000, most: 20_000 };
const MOST_LISTED = { pairs: 8, answers: 3 };

/** How many times as long as a short word the middle one of the answers on show takes to read. */
function readingTime({ deck, sets, set }: State): number {
  const lengths = itemAt(sets, set).answers.map((pair) => lengthOf(itemAt(deck.pairs, pair)[1]));
  return Math.max(
    1,
    itemAt(
      lengths.sort((one, other) => one - other),
      lengths.length >> 1,
    ) / QUICKLY_READ,
  );
}

export const racing: Omit<Racing<FaceUp>, "deal"> = {
  progress: (state) => ({ done: state.won.length, goal: goalOf(state), slips: state.misses }),
  // Trying every answer must take longer than reading them, so each further miss in a set costs more, up to double.
  lock: (state) =>
    Math.min(LOCK.most, Math.round(LOCK.least * readingTime(state) * Math.min(2, (2 + state.tried.length) / 3))),
  botPace: (state, skill) => Math.round({ easy: 2600, medium: 2000, hard: 1500 }[skill] * readingTime(state)),
  covered: ({ reveal: _, ...view }) => ({ ...view, faces: [], up: [], last: null }),
  summary(boards) {
    if (boards[0]?.deck.subjects) return galleryOf(boards);
    const words = summaryOf(
      boards,
      boards.flatMap(({ seats }) => seats),
    );
    const hardest = words.hardest
      .slice(0, MOST_LISTED.pairs)
      .map((hard) => ({ ...hard, takenFor: hard.takenFor.slice(0, MOST_LISTED.answers) }));
    return words.right + words.wrong > 0 ? { words: { ...words, hardest } } : {};
  },
};
