import { applyCommand, applyDrops, applyJoin, applyOutage, applyTime, wakeAt } from "../room/apply.ts";
import { broadcast, standingsUpdate, wholeUpdate } from "../room/views.ts";

/** The pure room, as a part that is handed to a live one. The simulator hands in faulty ones, to test its checks. */
export const RULES = {
  applyCommand,
  applyDrops,
  applyJoin,
  applyOutage,
  applyTime,
  wakeAt,
  broadcast,
  wholeUpdate,
  standingsUpdate,
};

export type Rules = typeof RULES;
