import type { Racing } from "../racing.ts";
import { reshuffled } from "./faces.ts";
import { forgottenMost } from "./forgotten.ts";
import { deal } from "./rules.ts";
import type { MatchMaker } from "./types.ts";

export const racing: Partial<Racing<MatchMaker>> = {
  /** The same pictures for all, in places of their own, so that a neighbour's screen is no help. */
  deal: (options, seat, shared, own, deck) => reshuffled(deal({ ...options, clock: "off" }, [seat], shared, deck), own),
  progress: ({ gone, cards, misses }) => ({ done: gone.length / 2, goal: cards.length / 2, slips: misses }),
  // Among so few cards, blind tapping would often beat remembering.
  lock: ({ cards }) => (cards.length < 20 ? 3000 : 1000),
  botPace: { easy: 1400, medium: 1000, hard: 800 },
  summary(boards) {
    const forgotten = forgottenMost(boards);
    return forgotten.length > 0 ? { forgotten } : {};
  },
};
