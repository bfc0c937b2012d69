import type { Pending, Status, TableView } from "./game.ts";

/** What only whoever runs a game knows, since its rules keep no time and see nobody come or go. */
export interface Running extends Omit<TableView, "status" | "active" | "deadline" | "result"> {
  deadline?: number | null;
  /** Read only once the game is over. */
  endedAt?: number;
  /** Nobody is here to play, or the player whose move it is has been called. */
  held?: "paused" | "waiting" | null;
}

/** The part of a view that a room, a replay, a puzzle and a lesson all add to the game's own. */
export function tableView(pending: Pending, { deadline = null, endedAt = 0, held, ...shown }: Running): TableView {
  if (pending.kind === "over") {
    return { ...shown, status: "over", active: null, deadline: null, result: { endedAt, ...pending.outcome } };
  }
  const status: Status = held === "paused" || pending.kind === "move" ? (held ?? "playing") : pending.status;
  return { ...shown, status, active: held === "paused" ? null : pending.seat, deadline, result: null };
}
