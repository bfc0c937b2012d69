import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/words/languages.ts";
import { codeBytesByLanguage, gzippedBytes, urlsFetchedInAGame } from "./support/downloads.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

test("joining and playing Match Maker fetches at most 56 KB of script and style, or 4 more in another language, and 100 KB in all, from one origin", async () => {
  const urls = await urlsFetchedInAGame(await party.device(), await party.clients.host());
  expect(urls.filter((url) => !url.startsWith(`${party.server.url}/`))).toEqual([]);
  expect(await gzippedBytes(urls)).toBeLessThanOrEqual(100_000);

  const bytes = await codeBytesByLanguage(party.server.url, urls);
  console.info("Bytes of gzipped script and style:", bytes);

  expect(bytes.en).toBeLessThanOrEqual(56_000);
  expect(Object.entries(bytes).filter(([, size]) => size > bytes.en + 4000)).toEqual([]);
});

test("any other page names the routes beside the first script, which spares it a round trip", async () => {
  const named = (await (await fetch(party.server.url)).text()).match(/\/assets\/[\w.-]+\.js/g);
  expect(named).toEqual([expect.stringContaining("/index-"), expect.stringContaining("/other-pages-")]);
});

test("in any language, an invite's name field needs only the page, and one script and one stylesheet that it names", async () => {
  const link = `${party.server.url}/join/${(await party.clients.host()).room.code}`;
  const page = await party.device();
  for (const tag of Object.keys(LANGUAGES)) {
    const invite = `${link}?lang=${tag}`;
    const named = (await (await fetch(invite)).text()).match(/\/assets\/[\w.-]+/g);
    expect(named.map((path) => path.split(".").pop())).toEqual(["js", "css"]);
    // A later visit asks for neither.
    for (const path of named) {
      expect((await fetch(party.server.url + path)).headers.get("Cache-Control")).toContain("immutable");
    }

    await page.unrouteAll();
    await page.route(
      (url) => url.href !== invite && !named.includes(url.pathname),
      (route) => route.abort(),
    );
    await page.goto(invite, { waitUntil: "commit" });
    await page.locator(`html[lang|=${tag}] input[name=name]`).waitFor();
  }
});
