import type { ModeId } from "../../protocol/client-messages.ts";
import { whileDrawing } from "../drawing/index.ts";
import type { Room } from "../room.ts";
import { anytime } from "./anytime/index.ts";
import { type Mode, NO_GAME } from "./mode.ts";
import { race } from "./race/index.ts";
import { turns } from "./turns/index.ts";

export const MODES: Record<ModeId, Mode> = { turns, race, anytime };

/** The mode of the game on the table. */
export function modeOf({ stage }: Room): Omit<Mode, "deal"> {
  if (stage.kind === "drawing") return whileDrawing;
  return "seats" in stage ? MODES[stage.kind] : NO_GAME;
}
