// A spare copy is bytes that the server does not look into. The page merges: see web/kept/spare-copy.ts.
import { type Context, Hono } from "hono";
import * as words from "#words/edge";
import { LIMITS } from "../../protocol/limits.ts";
import type { AppEnv, Env } from "../env.ts";
import { apiError } from "../errors.ts";
import { addressOf, bodyUpTo } from "../requests.ts";
import { cookieOf, newCookie, type SpareCookie, setCookieHeader } from "./cookie.ts";
import { decrypt, encrypt, keysFrom } from "./keys.ts";

/** Out of an address's allowance in wrangler.toml, of which any request takes one. */
const WRITE_COSTS = 4;
const BYTES_FOR_A_POINT = 4000;

/** A proxy that compressed the bytes would also rewrite their tag. */
const UNCACHED = { "Cache-Control": "no-store, no-transform" };

export const areSpareCopiesOff = ({ SPARE_COPIES = "on" }: Env): boolean => SPARE_COPIES !== "on";

export const spareCopyRoutes = new Hono<AppEnv>();

spareCopyRoutes.use(async (c, next) => ((await pay(c, 1)) ? next() : tooFast()));

spareCopyRoutes.post("/", async (c) => {
  if (areSpareCopiesOff(c.env)) return turnedOff();
  if (!(await pay(c, WRITE_COSTS))) return tooFast();
  // A browser that has a cookie keeps it, since a new one would lose the only key to its copy.
  const cookie = cookieOf(c) ?? newCookie(c);
  await (await copyOf(c, cookie)).object.create();
  return c.body(null, 204, { ...UNCACHED, ...setCookieHeader(cookie) });
});

// With spare copies turned off, those that exist can still be read and deleted, until they expire.
spareCopyRoutes.get("/", async (c) => {
  const cookie = cookieOf(c);
  if (!cookie) return noCopy();
  const { object, key } = await copyOf(c, cookie);
  const stored = await object.read();
  if (!stored) return noCopy();
  if (!areSpareCopiesOff(c.env)) await object.postponeExpiry();
  const headers = { ...UNCACHED, "Content-Type": "application/octet-stream", ETag: stored.tag };
  return new Response(stored.content && (await decrypt(key, stored.content)), { headers });
});

spareCopyRoutes.put("/", async (c) => {
  const body = await bodyUpTo(LIMITS.spareCopyBytes, c.req.raw);
  if (!body) return apiError("too-large", words.bodyTooLarge({ most: LIMITS.spareCopyBytes }));
  if (areSpareCopiesOff(c.env)) return turnedOff();
  const cookie = cookieOf(c);
  if (!cookie) return noCopy();
  if (!(await pay(c, WRITE_COSTS + Math.floor(body.size / BYTES_FOR_A_POINT)))) return tooFast();
  const { object, key } = await copyOf(c, cookie);
  switch (await object.replace(c.req.header("If-Match") ?? "", await encrypt(key, await body.arrayBuffer()))) {
    case "replaced":
      return c.body(null, 204);
    case "out-of-date":
      return apiError("out-of-date", words.spareCopyChanged);
    case "missing":
      return noCopy();
  }
});

spareCopyRoutes.delete("/", async (c) => {
  const cookie = cookieOf(c);
  if (!cookie) return c.body(null, 204);
  await (await copyOf(c, cookie)).object.delete();
  return c.body(null, 204, setCookieHeader({ ...cookie, secret: "" }, 0));
});

async function copyOf(c: Context<AppEnv>, { secret }: SpareCookie) {
  const { name, key } = await keysFrom(secret);
  return { object: c.env.SPARES.getByName(name), key };
}

async function pay(c: Context<AppEnv>, delta: number): Promise<boolean> {
  return (await c.env.SPARE_COPY_USE.limit({ key: addressOf(c), delta })).success;
}

const noCopy = () => apiError("not-found", words.noSpareCopy);
const tooFast = () => apiError("too-fast", words.tooManySpareCopies);
const turnedOff = () => apiError("forbidden", words.spareCopiesOff);
