// The rules, privacy and credits, and how a search engine finds them in each language.
import type { Context, Next } from "hono";
import { html } from "hono/html";
import { STATIC_PATHS, staticFileOf, staticPathOf } from "../protocol/static-pages.ts";
import { LANGUAGES } from "../words/languages.ts";
import type { AppEnv } from "./env.ts";

const TAGS = Object.keys(LANGUAGES);

/** Adds to a built page what only a running site knows: its own address, and its owner's contact. */
export async function staticPage(c: Context<AppEnv>, next: Next): Promise<Response | undefined> {
  const { origin, pathname, searchParams } = new URL(c.req.url);
  const path = staticPathOf(pathname);
  if (!path) return void (await next());

  const language = c.get("language");
  const { body, status } = await c.env.ASSETS.fetch(origin + staticFileOf(path, language));
  const address = addressIn(language, origin + path);
  const contact = String(c.env.CONTACT ?? "").trim();
  // setAttribute and setInnerContent escape, so text stays text.
  const rewriter = new HTMLRewriter()
    .on("head", { element: (head) => void head.append(alternatesOf(origin + path, "link"), { html: true }) })
    .on('link[rel="canonical"]', { element: (tag) => void tag.setAttribute("href", address) })
    .on('meta[property="og:url"]', { element: (tag) => void tag.setAttribute("content", address) })
    .on('meta[property="og:image"]', { element: (tag) => void tag.setAttribute("content", `${origin}/preview.png`) })
    .on("[data-if-contact]", { element: (tag) => void (contact ? tag.removeAttribute("hidden") : tag.remove()) })
    .on("[data-contact]", { element: (tag) => void tag.setInnerContent(contact) });
  // Whoever asked for a language by its address stays in it, whatever their browser's is.
  if (searchParams.has("lang")) {
    rewriter.on('a[href^="/"]:not([hreflang])', {
      element: (link) => void link.setAttribute("href", `${link.getAttribute("href")}?lang=${language}`),
    });
  }
  const headers = {
    "Content-Type": "text/html; charset=utf-8",
    "Content-Language": language,
    "Cache-Control": "no-cache",
    Vary: "Accept-Language, Cookie",
  };
  return rewriter.transform(new Response(body, { status, headers }));
}

export function sitemap(c: Context<AppEnv>): Response {
  const { origin } = new URL(c.req.url);
  const entries = ["/", ...STATIC_PATHS].flatMap((path) =>
    TAGS.map((tag) => {
      const location = html`<loc>${addressIn(tag, origin + path)}</loc>`;
      return `<url>${location}${alternatesOf(origin + path, "xhtml:link")}</url>`;
    }),
  );
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries,
    "</urlset>\n",
  ];
  return c.body(lines.join("\n"), 200, { "Content-Type": "application/xml; charset=utf-8" });
}

/** Invites are not disallowed, since some chat apps would then show no preview of them. */
export function robots(c: Context<AppEnv>): Response {
  const closed = ["/api/", "/static/", "/page-"].map((start) => `Disallow: ${start}`);
  return c.text(["User-agent: *", ...closed, `Sitemap: ${new URL("/sitemap.xml", c.req.url)}\n`].join("\n"));
}

/** A search engine asks for no language, so to it the plain address is the English page. */
function addressIn(language: string, plain: string): string {
  return language === "en" ? plain : `${plain}?lang=${language}`;
}

/** A tag for each language of a page, and one for the address that follows the reader's. */
function alternatesOf(plain: string, element: string): string {
  return [...TAGS.map((tag) => [tag, addressIn(tag, plain)]), ["x-default", plain]]
    .map(([tag, href]) => html`<${element} rel="alternate" hreflang="${tag}" href="${href}"/>`)
    .join("");
}
