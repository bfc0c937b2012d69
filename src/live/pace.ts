import type { MemberId } from "../games/game.ts";
import type { Connection } from "./connections.ts";

interface Rate {
  perSecond: number;
  burst: number;
}

const MEMBER: Rate = { perSecond: 20, burst: 60 };
const WATCHER: Rate = { perSecond: 1, burst: 10 };
/** Refusals cost something too, so a connection that earns more than this is closed. */
const TOO_FAST_REFUSALS: Rate = { perSecond: 1, burst: 100 };
const REACTIONS_OF_A_MEMBER: Rate = { perSecond: 1, burst: 6 };
/** However many people there are, this is all that a screen is asked to draw. */
const REACTIONS_OF_A_ROOM: Rate = { perSecond: 4, burst: 16 };

/** A token bucket. */
class Allowance {
  #spent = 0;
  #countedAt = 0;

  spend({ perSecond, burst }: Rate, now: number): boolean {
    this.#spent = Math.max(0, this.#spent - (Math.max(0, now - this.#countedAt) * perSecond) / 1000);
    this.#countedAt = now;
    if (this.#spent + 1 > burst) return false;
    this.#spent++;
    return true;
  }
}

/** Messages per second. Kept in memory alone: by the time that a room hibernates, every allowance is full again. */
export class Pace {
  readonly #ofMembers = new Map<MemberId, Allowance>();
  readonly #ofOthers = new WeakMap<Connection, Allowance>();
  readonly #refusals = new WeakMap<Connection, Allowance>();

  judge(connection: Connection, now: number): "fine" | "too-fast" | "flood" {
    const { role } = connection;
    const allowance =
      role.kind === "member" ? allowanceIn(this.#ofMembers, role.id) : allowanceIn(this.#ofOthers, connection);
    if (allowance.spend(role.kind === "watcher" ? WATCHER : MEMBER, now)) return "fine";
    return allowanceIn(this.#refusals, connection).spend(TOO_FAST_REFUSALS, now) ? "too-fast" : "flood";
  }
}

export class ReactionPace {
  readonly #ofMembers = new Map<MemberId, Allowance>();
  readonly #ofRoom = new Allowance();

  /** Their own allowance is spent first, so that one busy thumb cannot use up the room's. */
  allows(member: MemberId, now: number): boolean {
    const isWithinOwn = allowanceIn(this.#ofMembers, member).spend(REACTIONS_OF_A_MEMBER, now);
    return isWithinOwn && this.#ofRoom.spend(REACTIONS_OF_A_ROOM, now);
  }
}

function allowanceIn<Key>(
  allowances: { get(key: Key): Allowance | undefined; set(key: Key, allowance: Allowance): unknown },
  key: Key,
): Allowance {
  const allowance = allowances.get(key) ?? new Allowance();
  allowances.set(key, allowance);
  return allowance;
}
