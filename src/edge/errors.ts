import * as words from "#words/edge";
import type { ApiError } from "../protocol/server-messages.ts";

const STATUS: Record<ApiError["error"]["code"], number> = {
  "bad-request": 400,
  forbidden: 403,
  "no-such-room": 404,
  "not-found": 404,
  "too-large": 413,
  "too-fast": 429,
  "server-error": 500,
  "day-used-up": 503,
};

export function apiError(code: ApiError["error"]["code"], message: string): Response {
  const wait = code === "too-fast" ? 60 : code === "day-used-up" ? secondsUntilMidnight() : null;
  const headers: HeadersInit = wait ? { "Retry-After": String(wait) } : {};
  return Response.json({ error: { code, message } } satisfies ApiError, { status: STATUS[code], headers });
}

/** On the free plan, past the day's requests, rows or duration. Only its words tell this error from any other. */
export function isDayUsedUp(error: unknown): boolean {
  return /Exceeded allowed .+ in Durable Objects free tier/i.test(String(error));
}

/** The answer to a request that threw. */
export function failure(error: unknown): Response {
  return isDayUsedUp(error) ? apiError("day-used-up", words.dayUsedUp) : apiError("server-error", words.serverError);
}

function secondsUntilMidnight(): number {
  return 86_400 - (Math.floor(Date.now() / 1000) % 86_400);
}

/** Logs where it happened and never what was sent, since a message may hold a token. */
export function logError(error: unknown, where: { room: string } | { path: string }): void {
  console.error({ ...where, error: error instanceof Error ? error.stack : String(error) });
}
