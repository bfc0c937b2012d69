import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { includesStick } from "../../../src/games/matchstix/sticks.ts";
import type { Matchstix, Moved, PutDown } from "../../../src/games/matchstix/types.ts";
import type { Frame } from "../../session/frames.ts";

export interface LastMove {
  moved: Moved | undefined;
  match: PutDown | undefined;
}

/** The move that made a frame's figure, and the card that it matched. One frame may bring several moves. */
export function lastMoveIn(frame: Frame<Matchstix> | null): LastMove {
  const sticks = frame?.view.sticks ?? [];
  const latestFirst = [...(frame?.events ?? [])].reverse();
  const moved = latestFirst.find((event) => event.type === "moved");
  const match = latestFirst.find((event) => event.type === "put-down");
  return {
    moved: moved && includesStick(sticks, moved.to) ? moved : undefined,
    match: match?.card === cardOf(sticks) ? match : undefined,
  };
}
