// What a board shows its own player.
import type { Game, TableView } from "../../games/game.ts";
import { type Board, isLocked, racingOf } from "../../games/racing.ts";
import type { BoardView } from "../../protocol/race.ts";
import type { Absences } from "../../protocol/server-messages.ts";

/** A board's times count only its time in play. This says how they stand to the server's clock. */
export interface BoardClock {
  status: "starting" | "playing" | "paused" | "over";
  startedAt: number;
  /** The time in play so far. */
  elapsed: number;
  /** When a time in play falls on the server's clock, if there is no further pause. */
  timeOf(elapsed: number): number;
  pauses: Absences;
  /** Whatever could be studied while the clock stands is hidden. */
  isCovered: boolean;
}

export function boardView(game: Game, board: Board, clock: BoardClock): BoardView {
  const { seat, state, turn, lock, finishedIn } = board;
  const { status, startedAt, pauses } = clock;
  const own = game.view(state, seat);
  const table: TableView = { status, turn, active: null, deadline: null, startedAt, result: null };
  const view = { ...own, ...table, ...pauses };

  const pending = game.pending(state);
  if (pending.kind === "over") {
    return { ...view, status: "over", result: { endedAt: clock.timeOf(finishedIn ?? 0), ...pending.outcome } };
  }
  if (status === "starting") return { ...view, deadline: clock.timeOf(0) };
  if (clock.isCovered) return { ...racingOf(game).covered(own), ...table, ...pauses };
  if (status !== "playing") return view;
  const next = { ...view, active: seat };
  if (!lock || !isLocked(board, clock.elapsed)) return next;
  return { ...next, ...lock.shown, status: "showing-miss", deadline: clock.timeOf(lock.until), next };
}
