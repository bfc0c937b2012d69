import { type Card, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { pack } from "../../../src/games/matchstix/pack.ts";
import { firstRound, moveStick, pending, settingsOf } from "../../../src/games/matchstix/rules.ts";
import type { Matchstix, Move, State } from "../../../src/games/matchstix/types.ts";
import { view } from "../../../src/games/matchstix/view.ts";
import { tableView } from "../../../src/games/table-view.ts";
import type { Frame } from "../../session/frames.ts";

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
    title: "Move a stick",
    figure: "00h00v01h01v02v",
    hand: ["00h00v01v02v03h"],
    task: "Make the sticks look like your card. Drag one, or tap it and then tap a place.",
    praise: "A match! One stick moves, and all five stay joined.",
  },
  {
    title: "Turn it",
    figure: "00h10h20h30v31v",
    hand: ["00h00v01h01v02v"],
    task: "A card still matches when it is turned round. Make this one, lying another way.",
    praise: "Yes! The card turned until it fitted.",
  },
  {
    title: "Mirror it",
    figure: "00h10h11h20h20v",
    hand: ["00h00v01h01v10h"],
    task: "A mirror image matches too. Make this card as a mirror would show it.",
    praise: "That’s it! The card flipped over to fit.",
  },
  {
    title: "Find one",
    figure: "00h10h10v11h21v",
    hand: ["00h10h20h30h40h", "00h00v01h01v10v", "00h00v01v02v03v"],
    task: "In a game you hold several cards. One of these is a single move away.",
    praise: "Well spotted. You are ready to play!",
  },
];

export function startingFrame(exercise: Exercise): Frame<Matchstix> {
  return { view: viewOf(exercise, setUp(exercise), 0), events: [], before: null };
}

/** The real rules judge the move. `null` if they refuse it. */
export function frameAfter(exercise: Exercise, move: Move): Frame<Matchstix> | null {
  const step = moveStick(setUp(exercise), move, false);
  if ("illegal" in step) return null;
  return { view: viewOf(exercise, step.state, 1), events: step.events, before: startingFrame(exercise).view };
}

/** Solitary with no pile, so that no new card distracts from the one just matched. */
function setUp({ figure, hand }: Exercise): State {
  const dealt = firstRound(settingsOf({ version: "solitary" }), [LEARNER], 0, [...pack()]);
  return { ...dealt, sticks: sticksOf(figure), hands: [hand], pile: [] };
}

/** The table stays as it was set up, though the only card has gone down: an exercise has no final count. */
function viewOf(exercise: Exercise, state: State, turn: number): Frame<Matchstix>["view"] {
  return { ...view(state, LEARNER), ...tableView(pending(setUp(exercise)), { turn, startedAt: 0 }) };
}
