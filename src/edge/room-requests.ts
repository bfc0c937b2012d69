// The routes by which artwork comes and goes. Every answer is JSON to a POST, so no browser shows one as a page, and no
// cache keeps one.
import { type Context, Hono } from "hono";
import { LIMITS } from "../protocol/limits.ts";
import { type Reason, type Refusal, refuse } from "../protocol/refusals.ts";
import { REQUEST_SCHEMAS, type RequestType } from "../protocol/requests.ts";
import { readRoomCode } from "../protocol/room-code.ts";
import type { AppEnv, Env } from "./env.ts";
import { addressOf, bodyUpTo } from "./requests.ts";
import { findRoom, notFound } from "./room-codes.ts";

/** Out of an address's allowance in wrangler.toml. */
const BYTES_FOR_A_POINT = 4000;

const HEADERS = { "Content-Type": "application/json", "Cache-Control": "private, no-store" };

const STATUS: Partial<Record<Reason, number>> = {
  "not-joined": 403,
  "not-host": 403,
  "photos-off": 403,
  "too-large": 413,
  "too-fast": 429,
};

export const arePhotosOff = ({ PHOTOS = "on" }: Env): boolean => PHOTOS !== "on";

export const roomRequestRoutes = new Hono<AppEnv>();

for (const type of Object.keys(REQUEST_SCHEMAS) as RequestType[]) {
  roomRequestRoutes.post(`/:code/${type}`, (c) => passOn(c, type));
}

async function passOn(c: Context<AppEnv>, type: RequestType): Promise<Response> {
  const isUpload = type !== "get-artwork";
  const most = isUpload ? LIMITS.uploadBytes : LIMITS.artworkRequestBytes;
  const body = await bodyUpTo(most, c.req.raw);
  if (!body) return refused(refuse("too-large", "upload-too-large"));
  const delta = Math.ceil(body.size / BYTES_FOR_A_POINT) || 1;
  if (isUpload && !(await c.env.UPLOADS.limit({ key: addressOf(c), delta })).success)
    return refused(refuse("too-fast", "too-many-uploads"));

  const request = { type, body: await body.text(), refusesPhotos: arePhotosOff(c.env) };
  const found = await findRoom<string | Refusal>(c, readRoomCode(c.req.param("code") ?? ""), (room, code) =>
    room.request(code, request),
  );
  if (found.kind !== "found") return notFound(found);
  const { answer } = found;
  return typeof answer === "string" ? new Response(answer, { headers: HEADERS }) : refused(answer);
}

function refused(refusal: Refusal): Response {
  const headers = { ...HEADERS, ...(refusal.reason === "too-fast" && { "Retry-After": "60" }) };
  return new Response(JSON.stringify(refusal), { status: STATUS[refusal.reason] ?? 400, headers });
}
