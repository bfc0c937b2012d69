// Finds a room by its code, and stops an address that is guessing.
//
// A guesser learns as much from "too fast" as from "no such room", unless right guesses are refused too. So an address
// that is over the limit gets no answer about any code, except those it has already found: one prankster on the wifi
// cannot keep the party from reconnecting. The rate-limit binding can only be spent, not asked, so its verdict is
// kept here, in memory. Losing that costs a guesser's next miss to learn it again.
import type { Context } from "hono";
import { readRoomCode } from "../protocol/room-code.ts";
import type { AppEnv } from "./env.ts";
import type { RoomObject } from "./room-object.ts";

const BLOCKED_FOR = 60_000;
const MOST_REMEMBERED = 10_000;

const blockedUntil = new Map<string, number>();
/** Keyed by address and code. */
const alreadyFound = new Map<string, true>();

/** What `ask` gets from the room that the path's `:code` names, or `null` if there is none. */
export async function findRoom<Answer>(
  c: Context<AppEnv>,
  ask: (room: DurableObjectStub<RoomObject>) => Promise<Answer | null>,
): Promise<Answer | null | "too-fast"> {
  const code = readRoomCode(c.req.param("code") ?? "");
  if (!code) return null;
  const address = addressOf(c);
  if (Date.now() < (blockedUntil.get(address) ?? 0) && !alreadyFound.has(`${address} ${code}`)) return "too-fast";

  const answer = await ask(c.env.ROOMS.getByName(code));
  if (answer) {
    rememberRoom(c, code);
    return answer;
  }
  if ((await c.env.WRONG_CODES.limit({ key: address })).success) return null;
  remember(blockedUntil, address, Date.now() + BLOCKED_FOR);
  return "too-fast";
}

export function rememberRoom(c: Context<AppEnv>, code: string): void {
  remember(alreadyFound, `${addressOf(c)} ${code}`, true);
}

/** A home has one IPv4 address, or a whole /64 of IPv6 ones. */
export function addressOf(c: Context<AppEnv>): string {
  const address = c.req.header("CF-Connecting-IP") ?? "unknown";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

function remember<Value>(memory: Map<string, Value>, key: string, value: Value): void {
  memory.delete(key);
  memory.set(key, value);
  const [oldest] = memory.keys();
  if (memory.size > MOST_REMEMBERED && oldest) memory.delete(oldest);
}
