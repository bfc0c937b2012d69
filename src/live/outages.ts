// Time in which no player could be heard counts for nobody. Sockets that close say so themselves. This finds the outages
// that leave them open: a router that goes silent, or a laptop that sleeps with the server on it.
import type { MemberId } from "../games/game.ts";
import { BOARD_SHOWN_UNHEARD } from "../protocol/limits.ts";
import { actsAt } from "../room/apply.ts";
import { findMember, isConnected, playingHolders, seatOf } from "../room/members.ts";
import { modeOf } from "../room/modes/list.ts";
import { isPlayedApart, type Room } from "../room/room.ts";
import { type Connection, type Connections, memberOn } from "./connections.ts";
import { type Liveness, lastMessageOn } from "./liveness.ts";

/** A heartbeat does the work of a late alarm well within this, so a room that is any later was not running. */
const LATE_BY_AT_MOST = 8000;

export class Outages {
  readonly #connections: Connections;
  readonly #liveness: Liveness;

  constructor(connections: Connections, liveness: Liveness) {
    this.#connections = connections;
    this.#liveness = liveness;
  }

  /** When the outage began, if the room finds that it has been in one. It must be asked before a new message is noted. */
  since(room: Room, now: number): number | null {
    if (isPlayedApart(room)) return null;
    const players = this.#playersIn(room);
    if (now > actsAt(room) + LATE_BY_AT_MOST) return Math.min(lastMessageOn(players), actsAt(room));
    return this.#liveness.heartbeatsStoppedAt(players, room.lastActivity, now);
  }

  /** Those who play apart each have outages of their own. These have fallen silent, and this is when their pages knew. */
  silences(room: Room, now: number): Map<MemberId, number> {
    const silences = new Map<MemberId, number>();
    if (!isPlayedApart(room)) return silences;
    const suspects = this.#connections.all("member").filter((one) => this.#liveness.silentSince([one], now) !== null);
    for (const id of suspects.map(memberOn)) {
      const person = findMember(room, id);
      if (person?.kind !== "person" || !isConnected(person)) continue;
      const since = this.#liveness.silentSince(this.#connections.of(id), now);
      if (since !== null) silences.set(person.id, since + BOARD_SHOWN_UNHEARD);
    }
    return silences;
  }

  /**
   * Before a clock or a bot moves, the room makes sure that a player can be heard, and that the player whose move it is has
   * not just vanished. This is until when it must wait to know, or `null` if it need not.
   */
  doubtUntil(room: Room, now: number): number | null {
    if (now < actsAt(room) || isPlayedApart(room)) return null;
    const [players, awaited] = [this.#playersIn(room), modeOf(room).awaits(room)];
    this.#liveness.probeUnlessJustHeard(players, now);
    const active = awaited.kind === "move" ? this.#connections.of(seatOf(room, awaited.seat).holder) : [];
    return this.#liveness.inDoubtUntil(players) ?? this.#liveness.inDoubtUntil(active);
  }

  /** Those for whom time is running: a moving game's players, or else everyone while a call is open. */
  #playersIn(room: Room): Connection[] {
    if (modeOf(room).awaits(room).kind === "host") return room.wait?.call ? this.#connections.all("member") : [];
    const holders = playingHolders(room);
    return this.#connections.all("member").filter((connection) => holders.has(memberOn(connection) ?? ""));
  }
}
