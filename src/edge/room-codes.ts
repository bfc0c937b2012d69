// A room's code is all that keeps strangers out. This draws one, finds a room by one, and stops an address that guesses.
import type { Context } from "hono";
import * as words from "#words/edge";
import { pick, type Random } from "../games/random.ts";
import { cryptoRandom } from "../live/crypto-random.ts";
import type { NewRoom } from "../protocol/client-messages.ts";
import { CODE_LENGTH, CODE_LETTERS } from "../protocol/room-code.ts";
import type { AppEnv } from "./env.ts";
import { apiError, failure, logError } from "./errors.ts";
import { addressOf } from "./requests.ts";
import type { RoomObject } from "./room-object.ts";

// Codes have no vowels, but a reader supplies them, and reads V as U. Word lists look for whole words and miss these.
const SKELETONS = [
  "BCH BJ BLLCK BLWJ BSTRD BTCH BTT CCK CHNK CLT CM CNT CRP CVM CVNT DCK DK DLD DMN FC FG FK FQ FX FVC FVK GK GTF",
  "HMP HTLR JP JZ KK KNT KVNT MLF NG NZ PD PHK PHCK PK PNS PRCK PRN PSS PVSS QR RP RTRD SCK SHT SHG SLT SLVT SPC",
  "SPZ SS STF SVCK SX TRD TRN TT TWT VGN WHR WNK WP WTB WTF XX",
].flatMap((line) => line.split(" "));

/** Out of the allowance in wrangler.toml, of which a right code takes one. */
const WRONG_CODE_COSTS = 10;
const MOST_REMEMBERED = 10_000;

/** Addresses, each with a code that it has found. Another isolate has its own, so this only ever waives a charge. */
const alreadyFound = new Set<string>();

export function readsBadly(code: string): boolean {
  const withoutDoubles = code.replace(/(.)\1+/g, "$1");
  return SKELETONS.some((skeleton) => code.includes(skeleton) || withoutDoubles.includes(skeleton));
}

export function drawCode(random: Random): string {
  const code = Array.from({ length: CODE_LENGTH }, () => pick([...CODE_LETTERS], random)).join("");
  return readsBadly(code) ? drawCode(random) : code;
}

/** The new room's code, or `null` if this address has made too many. */
export async function createRoom(c: Context<AppEnv>, room: NewRoom): Promise<string | null> {
  const address = addressOf(c);
  if (!(await c.env.NEW_ROOMS.limit({ key: address })).success) return null;
  // There are over two million codes, so a second draw is rare.
  for (let draws = 0; draws < 10; draws++) {
    const code = drawCode(cryptoRandom);
    if (await c.env.ROOMS.getByName(code).create(code, room)) {
      rememberFound(`${address} ${code}`);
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
  ask: (room: DurableObjectStub<RoomObject>) => Promise<Answer | null>,
): Promise<Found<Answer>> {
  if (!code) return { kind: "no-such-room" };
  const address = addressOf(c);
  const visit = `${address} ${code}`;
  const pay = async (delta: number) => (await c.env.WRONG_CODES.limit({ key: address, delta })).success;
  try {
    // Free once found, so that a prankster on the wifi does not keep the party from reconnecting.
    if (!alreadyFound.has(visit) && !(await pay(1))) return { kind: "too-fast" };
    const answer = await ask(c.env.ROOMS.getByName(code));
    if (answer) {
      rememberFound(visit);
      return { kind: "found", answer };
    }
    alreadyFound.delete(visit);
    await pay(WRONG_CODE_COSTS - 1);
    return { kind: "no-such-room" };
  } catch (error) {
    logError(error, { room: code });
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
