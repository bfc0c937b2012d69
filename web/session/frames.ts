// Replays and puzzles are lists of steps, with no room to send views. This builds the frames that a room would send.

import type { Game, GameTypes, MemberId, Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { tableView } from "../../src/games/table-view.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";

/** One view of a game, with how it came about. A room, a replay, a puzzle and a lesson each make a series of frames. */
export interface Frame<T extends GameTypes = GameTypes> {
  view: GameView<T>;
  /**
   * The events since the previous frame. There are none after a jump, such as reconnecting or dragging a replay's
   * slider.
   */
  events: T["event"][];
  /** The view before this one, or `null` after a jump: then there is nothing to animate or announce. */
  before: GameView<T> | null;
}

export interface LocalGame {
  rules: Game;
  steps: Step[];
  startedAt: number;
  endedAt: number;
}

/** A step, and whether the board got there from the one before or jumped to it. */
export interface Position {
  step: number;
  arrival: "played" | "jumped";
}

export function frameAt(game: LocalGame, { step, arrival }: Position, ...held: MemberId[]): Frame {
  const view = viewAt(game, step, held);
  if (arrival === "jumped") return { view, events: [], before: null };
  return { view, events: itemAt(game.steps, step).events, before: viewAt(game, step - 1, held) };
}

function viewAt({ rules, steps, startedAt, endedAt }: LocalGame, step: number, held: MemberId[]): GameView {
  const { state } = itemAt(steps, step);
  const turn = steps.slice(0, step + 1).filter(({ sameTurn }) => !sameTurn).length;
  return { ...rules.view(state, ...held), ...tableView(rules.pending(state), { turn, startedAt, endedAt }) };
}
