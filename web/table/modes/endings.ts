import { endGame } from "#words/interruptions";
import { givesNoResult } from "#words/presenter";
import { endingGivesResult, endRace } from "#words/race";
import type { ClientMessage, ModeId } from "../../../src/protocol/client-messages.ts";

/** How an owner ends a running game of each mode early, and what they should know first. A mode with none has its own tools. */
export const ENDINGS: Partial<Record<ModeId, { label: string; about: string; message: ClientMessage }>> = {
  turns: { label: endGame, about: givesNoResult, message: { type: "to-lobby" } },
  race: { label: endRace, about: endingGivesResult, message: { type: "end-race" } },
};
