// Games that run in the browser have no room to make their views, so the same rules make them here.

import type { Game, MemberId, Step } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";
import type { Frame } from "../games/game-ui.ts";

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
