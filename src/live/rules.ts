import { applyCommand, applyJoin, applyOutage, applyPresence, applyTime, wakeAt } from "../room/apply.ts";
import { artworkAnswer } from "../room/artwork.ts";
import { reportMessage } from "../room/results.ts";
import { broadcast, pacedUpdate, wholeUpdate } from "../room/views.ts";

/** The pure room, as a part that is handed to a live one. The simulator hands in faulty ones, to test its checks. */
export const RULES = {
  applyCommand,
  applyJoin,
  applyOutage,
  applyPresence,
  applyTime,
  wakeAt,
  broadcast,
  wholeUpdate,
  pacedUpdate,
  artworkAnswer,
  reportMessage,
};

export type Rules = typeof RULES;
