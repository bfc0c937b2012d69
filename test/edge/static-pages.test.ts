import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import worker from "../../src/edge/worker.ts";
import { STATIC_PATHS } from "../../src/protocol/static-pages.ts";
import { LANGUAGES } from "../../src/words/languages.ts";
import { ORIGIN, request } from "./support.ts";

const TAGS = Object.keys(LANGUAGES);
const textAt = async (path, headers) => (await request(path, { headers })).text();
const all = (text, pattern) => [...text.matchAll(pattern)].map(([, found]) => found);

test("the sitemap leads to each page in each language, whole, with no script and with words of its own", async () => {
  expect(await textAt("/robots.txt")).toContain(`Sitemap: ${ORIGIN}/sitemap.xml`);
  const addresses = all(await textAt("/sitemap.xml"), /<loc>(.*?)<\/loc>/g);
  expect(new Set(addresses).size).toBe((STATIC_PATHS.length + 1) * TAGS.length);

  const heads = [];
  for (const address of addresses.filter((one) => new URL(one).pathname !== "/")) {
    const { pathname, search, searchParams } = new URL(address);
    const response = await request(pathname + search);
    const page = await response.text();
    const tag = searchParams.get("lang") ?? "en";
    expect(response.headers.get("Content-Security-Policy")).toContain("default-src 'self'");
    expect(page).toContain(`<html lang="${tag}" dir="${tag === "ar" ? "rtl" : "ltr"}"`);
    expect(page).toContain(`<link rel="canonical" href="${address}"`);
    expect(all(page, /<link rel="alternate" hreflang="\w\w" href="(.*?)"/g)).toEqual(
      addresses.filter((other) => new URL(other).pathname === pathname),
    );
    // The Content-Security-Policy would refuse a style that is written in the page.
    expect(page).not.toMatch(/<script|<style| style=|undefined/);
    heads.push(String(all(page, /(?:<title>|name="description" content=")([^<"]+)/g)));
  }
  expect(new Set(heads).size).toBe(STATIC_PATHS.length * TAGS.length);
});

test("the plain address follows the reader's language, and one that names a language keeps its links in it", async () => {
  const headers = { "Accept-Language": "de" };
  const linksIn = (page) => all(page, /<a [^>]*href="(\/play\/matchstix(?:\?.*?)?)"/g);
  const plain = await textAt("/Rules/Matchstix/", headers);
  expect([plain.includes('<html lang="de"'), linksIn(plain)[0]]).toEqual([true, "/play/matchstix"]);
  expect(linksIn(await textAt("/rules/matchstix?lang=ja", headers))[0]).toBe("/play/matchstix?lang=ja");
  expect(linksIn(await textAt('/rules/matchstix?lang="><b>', headers))[0]).toBe("/play/matchstix?lang=de");
});

test("the owner's contact stays text, and without one its line is left out", async () => {
  const privacyWith = async (CONTACT) =>
    (await worker.fetch(new Request(`${ORIGIN}/privacy`), { ...env, CONTACT })).text();
  const page = await privacyWith("Zoë & Sam <club@example.com>");
  expect(page).toContain("Zoë &amp; Sam &lt;club@example.com&gt;");
  expect(page).not.toMatch(/<p[^>]* hidden/);
  for (const none of [undefined, " "]) expect(await privacyWith(none)).not.toContain("Contact");
});
