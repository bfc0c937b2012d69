// What whoever runs the site can do, with the secret that they have set. Without one, there is nothing here.
import { Hono } from "hono";
import { timingSafeEqual } from "hono/utils/buffer";
import * as words from "#words/edge";
import { readRoomCode } from "../protocol/room-code.ts";
import type { AppEnv } from "./env.ts";
import { apiError } from "./errors.ts";
import { addressOf } from "./requests.ts";
import { findRoom, notFound } from "./room-codes.ts";

/** A shorter one could be guessed, so it counts as none. */
const SHORTEST_SECRET = 16;
/** Out of an address's allowance for wrong codes, in wrangler.toml. */
const TRY_COSTS = 10;

export const ownerRoutes = new Hono<AppEnv>().delete("/rooms/:code", async (c) => {
  const { OWNER_SECRET = "", WRONG_CODES } = c.env;
  if (OWNER_SECRET.length < SHORTEST_SECRET) return apiError("forbidden", words.noSecret({ least: SHORTEST_SECRET }));
  if (!(await WRONG_CODES.limit({ key: addressOf(c), delta: TRY_COSTS })).success)
    return apiError("too-fast", words.tooManyGuesses);
  if (!(await timingSafeEqual(`Bearer ${OWNER_SECRET}`, c.req.header("Authorization") ?? "")))
    return apiError("forbidden", words.wrongSecret);
  const found = await findRoom(c, readRoomCode(c.req.param("code")), async (room) => (await room.erase()) || null);
  return found.kind === "found" ? c.body(null, 204) : notFound(found);
});
