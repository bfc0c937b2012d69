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
/** Only the active player lifts anything, so one allowance serves the room. */
const LIFTS: Rate = { perSecond: 4, burst: 8 };
const CHOICES: Rate = { perSecond: 4, burst: 8 };

class TokenBucket {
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

/** Messages per second. They are counted in memory alone, since by the time that a room hibernates, every bucket is full again. */
export class MessageLimits {
  readonly #ofMembers = new Map<MemberId, TokenBucket>();
  readonly #ofOthers = new WeakMap<Connection, TokenBucket>();
  readonly #refusals = new WeakMap<Connection, TokenBucket>();

  judge(connection: Connection, now: number): "fine" | "too-fast" | "flood" {
    const { role } = connection;
    const bucket = role.kind === "member" ? bucketIn(this.#ofMembers, role.id) : bucketIn(this.#ofOthers, connection);
    if (bucket.spend(role.kind === "watcher" ? WATCHER : MEMBER, now)) return "fine";
    return bucketIn(this.#refusals, connection).spend(TOO_FAST_REFUSALS, now) ? "too-fast" : "flood";
  }
}

/** The pace of what is passed on to every screen, and never stored. */
export class RelayLimits {
  readonly #ofMembers = new Map<MemberId, TokenBucket>();
  readonly #ofRoom = new TokenBucket();
  readonly #lifts = new TokenBucket();
  readonly #choices = new TokenBucket();

  allowsChoosing(now: number): boolean {
    return this.#choices.spend(CHOICES, now);
  }

  allowsLift(now: number): boolean {
    return this.#lifts.spend(LIFTS, now);
  }

  /** Their own bucket is spent first, so that one busy thumb cannot use up the room's. */
  allowsReaction(member: MemberId, now: number): boolean {
    const isWithinOwn = bucketIn(this.#ofMembers, member).spend(REACTIONS_OF_A_MEMBER, now);
    return isWithinOwn && this.#ofRoom.spend(REACTIONS_OF_A_ROOM, now);
  }
}

function bucketIn<Key>(
  buckets: { get(key: Key): TokenBucket | undefined; set(key: Key, bucket: TokenBucket): unknown },
  key: Key,
): TokenBucket {
  const bucket = buckets.get(key) ?? new TokenBucket();
  buckets.set(key, bucket);
  return bucket;
}
