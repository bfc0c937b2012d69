import type { ApiError } from "../protocol/server-messages.ts";

const STATUS: Record<ApiError["error"]["code"], number> = {
  "bad-request": 400,
  forbidden: 403,
  "no-such-room": 404,
  "not-found": 404,
  "too-large": 413,
  "too-fast": 429,
  "server-error": 500,
};

export function apiError(code: ApiError["error"]["code"], message: string): Response {
  const headers: HeadersInit = code === "too-fast" ? { "Retry-After": "60" } : {};
  return Response.json({ error: { code, message } } satisfies ApiError, { status: STATUS[code], headers });
}

/** Logs where it happened and never what was sent, since a message may hold a token. */
export function logError(error: unknown, where: { room: string } | { path: string }): void {
  console.error({ ...where, error: error instanceof Error ? error.stack : String(error) });
}
