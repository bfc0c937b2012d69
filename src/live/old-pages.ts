// A page of the first release cannot draw a race, or review every game. Rather than break, it is asked to reload.
import { CLOSE } from "../protocol/close-codes.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { RecordMessage } from "../protocol/server-messages.ts";
import type { Connection } from "./connections.ts";
import type { Keeper } from "./keeper.ts";

/** Every later page names its `features` in its hello. A program need not, but then it is no page. */
export function refusalForOldPage({ room }: Keeper, { mayBeOldPage }: Connection, features?: string[]): Refusal | null {
  return room.stage.kind === "race" && mayBeOldPage && !features ? refuse("wrong-phase", "reload-to-race") : null;
}

/** Old pages reconnect, and get that refusal, which is the only way to put words on their screens. Their seats wait. */
export function closeOldPages({ connections }: Keeper, dealer: Connection): void {
  for (const connection of connections.all()) {
    const isOld = connection.mayBeOldPage && connection.role.kind !== "stranger" && connection !== dealer;
    if (isOld) connections.close(connection.socket, CLOSE.oldPage, "Reload the page to race.");
  }
}

/** An old page plays a Tiny game, or one with a deck, from the view alone. A review replays it, by rules that it lacks. */
export function unlessTooNew(record: RecordMessage | Refusal, { mayBeOldPage }: Connection): RecordMessage | Refusal {
  if (!mayBeOldPage || record.type !== "record") return record;
  const { options, deck } = record.record as { options: { level?: string }; deck?: object };
  return options.level === "tiny" || deck ? refuse("wrong-phase", "reload-to-review") : record;
}
