import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/words/languages.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import { joinRoom, openMenu, scores, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const gzipped = async (url) => gzipSync(await (await fetch(new URL(url, party.server.url))).arrayBuffer()).length;
const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
const withoutHash = (path) => path.replace(/-[\w-]{8}(?=\.\w+$)/, "");

/** A language's service worker lists its files, in the same order as every other's. */
async function filesOf(tag) {
  const worker = await (await fetch(`${party.server.url}/${tag === "en" ? "sw" : `sw-${tag}`}.js`)).text();
  return JSON.parse(/^const RELEASE=(\{.*?\});/.exec(worker)[1]).files;
}

test("joining and playing Match Maker fetches at most 56 KB of script and style, or 4 more in another language, and 100 KB in all, from one origin", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url().split("#")[0]));

  await joinRoom(page, host.room.code, "Sam");
  await host.until(({ room }) => room.members[1]);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await scores(page).waitFor();
  await tap(page, "How to play");
  await page.keyboard.press("Escape");
  await tap(await openMenu(page), "Close");
  await playMatchMaker([page]);

  expect([...urls].filter((url) => !url.startsWith(`${party.server.url}/`))).toEqual([]);
  expect(sum(await Promise.all([...urls].map(gzipped)))).toBeLessThanOrEqual(100_000);

  const code = [...urls].map((url) => new URL(url).pathname).filter((path) => /\.(js|css)$/.test(path));
  expect(code.length).toBeGreaterThan(2);
  const english = await filesOf("en");
  const bytes = {};
  for (const tag of Object.keys(LANGUAGES)) {
    const files = await filesOf(tag);
    const theirs = code.map((path) => files[english.indexOf(path)]);
    expect(theirs.map(withoutHash)).toEqual(code.map(withoutHash));
    bytes[tag] = sum(await Promise.all(theirs.map(gzipped)));
  }
  console.info("Bytes of gzipped script and style:", bytes);

  expect(bytes.en).toBeLessThanOrEqual(56_000);
  expect(Object.entries(bytes).filter(([, size]) => size > bytes.en + 4000)).toEqual([]);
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
