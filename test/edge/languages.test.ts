import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/words/languages.ts";
import { newToken } from "../support/client.ts";
import { create, request } from "./support.ts";

const pageAt = async (path, headers) => (await request(path, { headers })).text();
const rootOf = (page) => /<html lang="(.*?)" dir="(.*?)"/.exec(page).slice(1).join(" ");
const previewOf = (page) => /property="og:title"\s+content="(.*?)"/.exec(page)[1];

test.each([
  ["es-MX,es;q=0.9,en;q=0.8", "es ltr"],
  ["pt-PT", "pt ltr"],
  ["AR-eg", "ar rtl"],
  ["zh-Hans-CN", "zh ltr"],
  ["nl-BE,nl;q=0.9,fr;q=0.8,en;q=0.7", "fr ltr"],
  ["en-US,de;q=0.9", "en ltr"],
  ["de;q=0.2,ja;q=0.9", "ja ltr"],
  ["sv,fi;q=0.5", "en ltr"],
  ["*", "en ltr"],
  ["constructor,../../sw,;q=", "en ltr"],
])("a browser that lists %s gets a page that is %s", async (list, root) => {
  expect(rootOf(await pageAt("/", { "Accept-Language": list }))).toBe(root);
});

test("the address comes before the cookie, and the cookie before the browser's list", async () => {
  const headers = { "Accept-Language": "de", Cookie: "language=uk" };
  expect(rootOf(await pageAt("/watch", headers))).toBe("uk ltr");
  expect(rootOf(await pageAt("/watch?lang=hi", headers))).toBe("hi ltr");
  expect(rootOf(await pageAt("/watch?lang=xx", { ...headers, Cookie: "language=xx" }))).toBe("de ltr");
});

test("each language previews an invite in words of its own", async () => {
  const code = await create("matchstix", newToken());
  const pages = await Promise.all(Object.keys(LANGUAGES).map((tag) => pageAt(`/join/${code}?lang=${tag}`)));
  expect(new Set(pages.map(previewOf)).size).toBe(pages.length);
  for (const page of pages) {
    expect(previewOf(page)).toContain("Matchstix");
    expect(page).toMatch(new RegExp(`property="og:description"\\s+content="[^"]*${code}`));
    expect(page).not.toMatch(/{\w/);
  }
});
