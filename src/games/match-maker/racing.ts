import type { Racing } from "../racing.ts";
import { galleryOf } from "./drawn.ts";
import type { FaceDown } from "./types.ts";

export const racing: Omit<Racing<FaceDown>, "deal"> = {
  progress: ({ gone, cards, misses }) => ({ done: gone.length / 2, goal: cards.length / 2, slips: misses }),
  // Among so few cards, blind tapping would often beat remembering.
  lock: ({ cards }) => (cards.length < 20 ? 3000 : 1000),
  botPace: (_state, skill) => ({ easy: 1400, medium: 1000, hard: 800 })[skill],
  covered: (view) => ({ ...view, up: [] }),
  // A miss face down says that a place was forgotten, and nothing of the words.
  summary: galleryOf,
};
