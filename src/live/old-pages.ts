// A page that was loaded before there were races cannot draw one. Rather than break, it is asked to reload.
import { CLOSE } from "../protocol/close-codes.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { Connection } from "./connections.ts";
import type { Keeper } from "./keeper.ts";

/** Every later page names its `features` in its hello. A program need not, but then it is no page. */
export function refusalForOldPage({ room }: Keeper, { mayBeOldPage }: Connection, features?: string[]): Refusal | null {
  return room.stage.kind === "race" && mayBeOldPage && !features ? refuse("wrong-phase", "reload-to-race") : null;
}

/** They reconnect, and get that refusal, which is the only way to put words on their screens. Their seats wait. */
export function closeOldPages({ connections }: Keeper, dealer: Connection): void {
  for (const connection of connections.all()) {
    const isOld = connection.mayBeOldPage && connection.role.kind !== "stranger" && connection !== dealer;
    if (isOld) connections.close(connection.socket, CLOSE.oldPage, "Reload the page to race.");
  }
}
