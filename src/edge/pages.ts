import { type Context, Hono } from "hono";
import { GAMES } from "../games/list.ts";
import type { AppEnv } from "./env.ts";
import { findRoom } from "./find-room.ts";

interface Preview {
  title: string;
  description: string;
}

export const pages = new Hono<AppEnv>();

pages.get("/join/:code", async (c) => {
  const room = await findRoom(c, (found) => found.summary());
  if (!room || room === "too-fast") return app(c);
  return app(c, {
    title: `Come and play ${GAMES[room.game].title} on Matchbox`,
    description: `Room ${room.code} is open. Tap to join: no account, no install.`,
  });
});

// The app has its own routes. A file that is not there must not be answered with a page.
pages.get("*", (c) =>
  /^\/assets\/|\.\w+$/.test(c.req.path) && !c.req.path.startsWith("/watch/") ? c.notFound() : app(c),
);

async function app(c: Context<AppEnv>, preview?: Preview): Promise<Response> {
  const { origin, pathname } = new URL(c.req.url);
  const page = await c.env.ASSETS.fetch(origin);
  const tags = { url: origin + pathname, image: `${origin}/preview.png`, ...preview };
  const rewriter = new HTMLRewriter();
  for (const [name, content] of Object.entries(tags)) {
    // setAttribute escapes, so text stays text.
    rewriter.on(`meta[property="og:${name}"]`, { element: (tag) => void tag.setAttribute("content", content) });
  }
  // A page names its scripts by their hashes, so it must itself be fetched afresh after a deploy.
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-cache" };
  return rewriter.transform(new Response(page.body, { status: page.status, headers }));
}
