// Every page is the same app, which has its own routes. Only its language and a few tags differ.
import type { Context } from "hono";
import { languageDetector } from "hono/language";
import { GAMES } from "../games/list.ts";
import { codeInUrl, shortCode } from "../protocol/room-code.ts";
import type { RoomSummary } from "../protocol/server-messages.ts";
import { LANGUAGES } from "../words/languages.ts";
import type { AppEnv } from "./env.ts";
import { findRoom } from "./room-codes.ts";
import { cookieOf, setCookieHeader } from "./spare-copy/cookie.ts";
import { areSpareCopiesOff } from "./spare-copy/routes.ts";

const INVITE = /^\/join\//i;
const BUILT_FILE = /^\/assets\/|\.(?:js|css|png|svg)$/;
const FILE_NAME = /^[\w/.@-]*\w\.\w+$|\/\.[a-z]+$/;
/** A sentence may run on from one of these, and make it look like a file: `/join/BCDFG.Bring`. */
const SHARED_LINK = /^\/(?:join|watch|daily|puzzles|replay|challenge|deck|move)\b/i;

/** By `?lang=`, then the cookie that the picker sets, then the browser's list of languages, in any region. */
export const chooseLanguage = languageDetector({
  supportedLanguages: Object.keys(LANGUAGES),
  fallbackLanguage: "en",
  convertDetectedLanguage: (tag) => tag.replace(/[-_].*/, ""),
  caches: false,
});

export async function page(c: Context<AppEnv>): Promise<Response> {
  const { origin, pathname } = new URL(c.req.url);
  if (isFile(pathname)) return c.notFound();

  const language = c.get("language");
  const [invite, { body, status }] = await Promise.all([
    invitation(c),
    c.env.ASSETS.fetch(language === "en" ? origin : `${origin}/page-${language}`),
  ]);
  const url = origin + (invite ? `/join/${codeInUrl(pathname)}` : pathname);
  const cookie = cookieOf(c);
  // setAttribute escapes, so text stays text.
  const rewriter = new HTMLRewriter()
    .on('meta[property="og:url"]', { element: (tag) => void tag.setAttribute("content", url) })
    .on('meta[property="og:image"]', { element: (tag) => void tag.setAttribute("content", `${origin}/preview.png`) })
    .on("meta[data-invite]", { element: (tag) => wordInvite(tag, invite) })
    .on('meta[name="room"]', { element: (tag) => enclose(tag, invite) })
    .on('link[href^="/assets/other-pages-"]', { element: (tag) => void (INVITE.test(pathname) && tag.remove()) })
    .on("meta[data-deck]", { element: (tag) => wordDeck(tag, pathname) })
    .on("head", { element: (head) => noteSpareCopy(head, { cookie: !!cookie, off: areSpareCopiesOff(c.env) }) });
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Language": language,
    // A page names its scripts by their hashes, so it must itself be fetched afresh after a deploy.
    "Cache-Control": cookie ? "private, no-cache" : "no-cache",
    Vary: "Accept-Language, Cookie",
    ...(cookie && setCookieHeader(cookie)),
  };
  return rewriter.transform(new Response(body, { status, headers }));
}

/**
 * Each language's page has its own sentences for an invite, with blanks to fill. They name nobody: a chat app keeps its
 * preview on its own servers, long after the room is locked.
 */
function wordInvite(tag: Element, room: RoomSummary | null): void {
  const sentence = tag.getAttribute("data-invite") ?? "";
  tag.removeAttribute("data-invite");
  if (room)
    tag.setAttribute("content", sentence.replace("{game}", GAMES[room.game].title).replace("{code}", room.code));
}

/** So that the invite need not ask for what the worker has just been told. */
function enclose(tag: Element, room: RoomSummary | null): void {
  // setAttribute escapes only quotes, so a name such as `&quot;` would be read back as something else.
  const json = JSON.stringify(room).replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  if (room) tag.setAttribute("name", `room-${shortCode(room.code)}`).setAttribute("content", json);
  else tag.remove();
}

/** A deck is in its link's fragment, which never reaches us, so every deck has the same preview. */
function wordDeck(tag: Element, path: string): void {
  if (/^\/deck\b/i.test(path)) tag.setAttribute("content", tag.getAttribute("data-deck") ?? "");
  tag.removeAttribute("data-deck");
}

/** A script cannot see the cookie. Told here, a page need not ask whether there is a spare copy to restore. */
function noteSpareCopy(head: Element, facts: { cookie: boolean; off: boolean }): void {
  for (const [fact, isSo] of Object.entries(facts)) {
    if (isSo) head.append(`<meta name="spare-copy-${fact}" content="" />`, { html: true });
  }
}

/** A file that exists is served before the worker is asked, and one that does not must not be answered with a page. */
function isFile(path: string): boolean {
  return BUILT_FILE.test(path) || (FILE_NAME.test(path) && !SHARED_LINK.test(path));
}

/** With no room to describe, for whatever reason, the plain app is served, and it says what is wrong. */
async function invitation(c: Context<AppEnv>): Promise<RoomSummary | null> {
  const { pathname } = new URL(c.req.url);
  if (!INVITE.test(pathname)) return null;
  const found = await findRoom(c, codeInUrl(pathname), (room, code) => room.summary(code));
  return found.kind === "found" ? found.answer : null;
}
