// A room's code is all that keeps strangers out. This makes a room under one, finds a room by one, and stops an address that guesses.
import type { Context } from "hono";
import * as words from "#words/edge";
import { drawCode } from "../live/codes.ts";
import { cryptoRandom } from "../live/crypto-random.ts";
import type { NewRoom } from "../protocol/client-messages.ts";
import { shortCode } from "../protocol/room-code.ts";
import type { AppEnv } from "./env.ts";
import { apiError, failure, logError } from "./errors.ts";
import { addressOf } from "./requests.ts";
import type { RoomObject } from "./room-object.ts";

/** Out of the allowance in wrangler.toml, of which a right code takes one. */
const WRONG_CODE_COSTS = 10;
const MOST_REMEMBERED = 10_000;

/** Addresses, each with a code that it has found. Another isolate has its own, so this only ever waives a charge. */
const alreadyFound = new Set<string>();

/** The new room's long code, or `null` if this address has made too many. */
export async function createRoom(c: Context<AppEnv>, room: NewRoom): Promise<string | null> {
  const address = addressOf(c);
  if (!(await c.env.NEW_ROOMS.limit({ key: address })).success) return null;
  // There are over two million codes, so a second draw is rare.
  for (let draws = 0; draws < 10; draws++) {
    const code = drawCode(cryptoRandom);
    if (await c.env.ROOMS.getByName(shortCode(code)).create(code, room)) {
      for (const form of [code, shortCode(code)]) rememberFound(`${address} ${form}`);
      return code;
    }
  }
  throw new Error("Ten codes in a row were taken");
}

export type Found<Answer> =
  { kind: "found"; answer: Answer } | { kind: "no-such-room" | "too-fast" } | { kind: "trouble"; error: unknown };

/**
 * What `ask` gets from the room with this code. A guesser learns as much from "too fast" as from "no such room" unless
 * right guesses are refused too, so an address pays before the room is asked, and pays more if the code was wrong.
 */
export async function findRoom<Answer>(
  c: Context<AppEnv>,
  code: string | null,
  ask: (room: DurableObjectStub<RoomObject>, code: string) => Promise<Answer | null>,
): Promise<Found<Answer>> {
  if (!code) return { kind: "no-such-room" };
  const address = addressOf(c);
  const visit = `${address} ${code}`;
  const pay = async (delta: number) => (await c.env.WRONG_CODES.limit({ key: address, delta })).success;
  try {
    // Free once found, so that a prankster on the wifi does not keep the party from reconnecting.
    if (!alreadyFound.has(visit) && !(await pay(1))) return { kind: "too-fast" };
    const answer = await ask(c.env.ROOMS.getByName(shortCode(code)), code);
    if (answer) {
      rememberFound(visit);
      return { kind: "found", answer };
    }
    alreadyFound.delete(visit);
    await pay(WRONG_CODE_COSTS - 1);
    return { kind: "no-such-room" };
  } catch (error) {
    logError(error, { room: shortCode(code) });
    return { kind: "trouble", error };
  }
}

/** The answer to a request whose room was not found. */
export function notFound(found: Exclude<Found<unknown>, { kind: "found" }>): Response {
  if (found.kind === "trouble") return failure(found.error);
  return apiError(found.kind, found.kind === "too-fast" ? words.tooManyGuesses : words.noSuchRoom);
}

function rememberFound(visit: string): void {
  alreadyFound.delete(visit);
  alreadyFound.add(visit);
  const [oldest] = alreadyFound;
  if (alreadyFound.size > MOST_REMEMBERED && oldest) alreadyFound.delete(oldest);
}
