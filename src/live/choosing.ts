// What the host is about to deal. It is kept on the host's socket, so it outlasts hibernation and costs no row.
import type { Deal } from "../protocol/client-messages.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { lacksRole, NOT_HOST } from "../room/attendance/host.ts";
import { findMember } from "../room/members.ts";
import { phaseOf } from "../room/room.ts";
import { type Connection, type Connections, memberOn } from "./connections.ts";
import type { Runner } from "./runner.ts";

/** A choice that a deal has overtaken is no fault, and is dropped without a word. */
export function choose(runner: Runner, connection: Connection, deal: Deal | null, now: number): Refusal[] {
  const { room, connections } = runner;
  if (!["table", "over"].includes(phaseOf(room)) || (!deal && !connection.choosing)) return [];
  const host = findMember(room, memberOn(connection));
  const lack = host?.kind === "person" ? lacksRole(room, host, "host") : NOT_HOST;
  if (deal && lack) return [lack];
  if (deal && !runner.relayLimits.allowsChoosing(now)) return [refuse("too-fast", "too-many-messages")];
  forgetChoosing(connections);
  connections.update(connection, { choosing: deal });
  const everyone = JSON.stringify({ type: "choosing", deal });
  connections.broadcast(
    { everyone, byPerson: new Map() },
    connections.all().filter((one) => !wantsChoosing(one)),
  );
  return [];
}

/** For a screen that has just been let in. */
export function tellChoosing(connections: Connections, newcomer: Connection): void {
  const deal = wantsChoosing(newcomer) && connections.all().find(({ choosing }) => choosing)?.choosing;
  if (deal) connections.send(newcomer, { type: "choosing", deal });
}

export function forgetChoosing(connections: Connections): void {
  for (const one of connections.all()) if (one.choosing) connections.update(one, { choosing: null });
}

function wantsChoosing({ features }: Connection): boolean {
  return features.includes("choosing");
}
