// Every page is the same app, which has its own routes. Only its link preview differs.
import type { Context } from "hono";
import * as words from "#words/edge";
import { GAMES } from "../games/list.ts";
import { codeInUrl } from "../protocol/room-code.ts";
import type { AppEnv } from "./env.ts";
import { findRoom } from "./room-codes.ts";

const BUILT_FILE = /^\/assets\/|\.(?:js|css|png|svg)$/;
const FILE_NAME = /^[\w/.@-]*\w\.\w+$|\/\.[a-z]+$/;
/** A sentence may run on from one of these, and make it look like a file: `/join/BCDFG.Bring`. */
const SHARED_LINK = /^\/(?:join|watch|daily|replay|challenge|move)\b/i;

export async function page(c: Context<AppEnv>): Promise<Response> {
  const { origin, pathname } = new URL(c.req.url);
  if (isFile(pathname)) return c.notFound();

  const tags = { url: origin + pathname, image: `${origin}/preview.png`, ...(await invitation(c)) };
  const rewriter = new HTMLRewriter();
  for (const [name, content] of Object.entries(tags)) {
    // setAttribute escapes, so text stays text.
    rewriter.on(`meta[property="og:${name}"]`, { element: (tag) => void tag.setAttribute("content", content) });
  }
  const { body, status } = await c.env.ASSETS.fetch(origin);
  // A page names its scripts by their hashes, so it must itself be fetched afresh after a deploy.
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
  return rewriter.transform(new Response(body, { status, headers }));
}

/** A file that exists is served before the worker is asked, and one that does not must not be answered with a page. */
function isFile(path: string): boolean {
  return BUILT_FILE.test(path) || (FILE_NAME.test(path) && !SHARED_LINK.test(path));
}

/** With no room to describe, for whatever reason, the plain app is served, and it says what is wrong. */
async function invitation(c: Context<AppEnv>): Promise<Record<"url" | "title" | "description", string> | null> {
  const { origin, pathname } = new URL(c.req.url);
  if (!/^\/join\//i.test(pathname)) return null;
  const found = await findRoom(c, codeInUrl(pathname), (room) => room.summary());
  if (found.kind !== "found") return null;
  const { code, game } = found.answer;
  return {
    url: `${origin}/join/${code}`,
    title: words.inviteTitle({ game: GAMES[game].title }),
    description: words.inviteDescription({ code }),
  };
}
