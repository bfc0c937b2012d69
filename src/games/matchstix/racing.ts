import type { Racing } from "../racing.ts";
import { shuffled } from "../random.ts";
import { pack } from "./pack.ts";
import { firstRound, settingsOf, totalOf } from "./rules.ts";
import { type Matchstix, USUAL_RACE_CARDS } from "./types.ts";

export const racing: Omit<Racing<Matchstix>, "summary"> = {
  deal({ cards = USUAL_RACE_CARDS }, seat, shared) {
    return firstRound({ ...settingsOf({ version: "solitary" }), goal: cards }, [seat], 0, shuffled(pack(), shared));
  },
  progress: (state) => ({
    // The first card down is the starting figure.
    done: state.down.length - 1,
    goal: state.options.goal ?? USUAL_RACE_CARDS,
    slips: totalOf(state, 0),
  }),
  lock: () => 3000,
  botPace: (_state, skill) => ({ easy: 9000, medium: 6000, hard: 5000 })[skill],
  covered: ({ lit: _, ...view }) => ({ ...view, hands: view.hands.map(({ member, count }) => ({ member, count })) }),
};
