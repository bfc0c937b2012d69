// Games that run in the browser have no room to make their views, so the same rules make them here.

import type { Game, GameTypes, MemberId, Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";

/** One picture of a game. A room, a replay, a daily puzzle and a lesson each make a series of them. */
export interface Frame<T extends GameTypes = GameTypes> {
  view: GameView<T>;
  /** What led here from the frame before. Empty after a jump, such as a reconnect or a scrub. */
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

export function frameAt(game: LocalGame, { step, arrival }: Position, viewer: MemberId | null): Frame {
  const view = viewAt(game, step, viewer);
  if (arrival === "jumped") return { view, events: [], before: null };
  return { view, events: itemAt(game.steps, step).events, before: viewAt(game, step - 1, viewer) };
}

function viewAt({ rules, steps, startedAt, endedAt }: LocalGame, step: number, viewer: MemberId | null): GameView {
  const { state } = itemAt(steps, step);
  const pending = rules.pending(state);
  const turn = steps.slice(0, step + 1).filter(({ sameTurn }) => !sameTurn).length;
  const view = { ...rules.view(state, viewer), turn, startedAt, deadline: null };
  if (pending.kind === "over")
    return { ...view, status: "over", active: null, result: { ...pending.outcome, endedAt } };
  return { ...view, status: pending.kind === "move" ? "playing" : pending.status, active: pending.seat, result: null };
}
