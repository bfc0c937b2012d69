import * as words from "#words/edge";
import type { ApiError } from "../protocol/server-messages.ts";

const STATUS: Record<ApiError["error"]["code"], number> = {
  "bad-request": 400,
  forbidden: 403,
  "no-such-room": 404,
  "not-found": 404,
  "out-of-date": 412,
  "too-large": 413,
  "too-fast": 429,
  "server-error": 500,
  "day-used-up": 503,
};

/** Only their words tell these errors from any other. The first is past the free plan's requests, rows or duration. */
const FREE_DAY = /Exceeded allowed .+ in Durable Objects free tier/i;
const SPENDING_CAP = /Exceeded the account.s spending cap/i;

export function apiError(code: ApiError["error"]["code"], message: string): Response {
  const wait = code === "too-fast" ? 60 : code === "day-used-up" ? secondsUntilMidnight() : null;
  const headers: HeadersInit = wait ? { "Retry-After": String(wait) } : {};
  return Response.json({ error: { code, message } } satisfies ApiError, { status: STATUS[code], headers });
}

/** The site has used all that its account allows. */
export function isDayUsedUp(error: unknown): boolean {
  return [FREE_DAY, SPENDING_CAP].some((wording) => wording.test(String(error)));
}

/** The answer to a request that threw. */
export function failure(error: unknown): Response {
  if (FREE_DAY.test(String(error))) return apiError("day-used-up", words.dayUsedUp);
  if (!SPENDING_CAP.test(String(error))) return apiError("server-error", words.serverError);
  // Nobody knows when a cap will be lifted, so no time is given.
  const body: ApiError = { error: { code: "day-used-up", message: words.spendingCap, spendingCap: true } };
  return Response.json(body, { status: STATUS["day-used-up"] });
}

function secondsUntilMidnight(): number {
  return 86_400 - (Math.floor(Date.now() / 1000) % 86_400);
}

/** Logs where it happened and never what was sent, since a message may hold a token. */
export function logError(error: unknown, where: { room: string } | { path: string }): void {
  console.error({ ...where, error: error instanceof Error ? error.stack : String(error) });
}
