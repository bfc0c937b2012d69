import * as words from "#words/matchstix-lesson";
import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { firstRound, settingsOf } from "../../../src/games/matchstix/rules.ts";
import type { Matchstix, State } from "../../../src/games/matchstix/types.ts";
import { playScript } from "../../../src/games/steps.ts";
import { type Frame, frameAt } from "../../session/frames.ts";

export const LEARNER = "learner";

export interface Exercise {
  title: string;
  /** The sticks as they lie, written as a card is. */
  figure: string;
  hand: Card[];
  task: string;
  praise: string;
}

export const EXERCISES: Exercise[] = [
  {
    title: words.moveTitle,
    figure: "00h00v01h01v02v",
    hand: ["00h00v01v02v03h"],
    task: words.moveTask,
    praise: words.movePraise,
  },
  {
    title: words.turnTitle,
    figure: "00h10h20h30v31v",
    hand: ["00h00v01h01v02v"],
    task: words.turnTask,
    praise: words.turnPraise,
  },
  {
    title: words.mirrorTitle,
    figure: "00h10h11h20h20v",
    hand: ["00h00v01h01v10h"],
    task: words.mirrorTask,
    praise: words.mirrorPraise,
  },
  {
    title: words.findTitle,
    figure: "00h10h10v11h21v",
    hand: ["00h10h20h30h40h", "00h00v01h01v10v", "00h00v01v02v03v"],
    task: words.findTask,
    praise: words.findPraise,
  },
];

/** The frame that these moves lead to. The real rules judge them, and the board offers none that they would refuse. */
export function frameAfter(exercise: Exercise, moves: Matchstix["move"][]): Frame<Matchstix> {
  const steps = playScript<Matchstix, Matchstix["move"]>(setUp(exercise), {
    entries: moves,
    pending: matchstix.pending,
    play: (state, move) => matchstix.move(state, move, false),
    proceed: matchstix.skip,
  });
  if (!steps) throw new Error("The lesson offered an illegal move.");
  const game = { rules: matchstix, steps, startedAt: 0, endedAt: 0 };
  const arrival = moves.length > 0 ? "played" : "jumped";
  return frameAt(game, { step: moves.length, arrival }, LEARNER) as Frame<Matchstix>;
}

/** Solitary with no pile, so that no new card distracts from the one just matched. */
function setUp({ figure, hand }: Exercise): State {
  const dealt = firstRound(settingsOf({ version: "solitary" }), [LEARNER], 0, [...pack()]);
  return { ...dealt, sticks: sticksOf(figure), hands: [hand], pile: [] };
}
