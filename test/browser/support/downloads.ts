// What a page fetches to join and play, for the test of the budget and for the benchmark.
import { gzipSync } from "node:zlib";
import { LANGUAGES } from "../../../src/words/languages.ts";
import { playMatchMaker } from "./match-maker.ts";
import { joinRoom, openMenu, scores, tap } from "./pages.ts";

const withoutHash = (path) => path?.replace(/[\w-]{8}(?=\.\w+$)/, "");

/** The page joins the room of `host`, a protocol client, looks at the instructions and the menu, and plays a whole game against a bot. */
export async function urlsFetchedInAGame(page, host) {
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url().split("#")[0]));

  await joinRoom(page, host.room.code, "Sam");
  await host.until(({ room }) => room.members[1]);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "add-bot", level: "easy" });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny" } });
  await scores(page).waitFor();
  await tap(page, "How to play");
  await page.keyboard.press("Escape");
  await tap(await openMenu(page), "Close");
  await playMatchMaker([page]);
  return [...urls];
}

export async function gzippedBytes(urls) {
  const bodies = await Promise.all(urls.map(async (url) => (await fetch(url)).arrayBuffer()));
  return bodies.reduce((total, body) => total + gzipSync(body).length, 0);
}

/** The gzipped size of the scripts and styles among an English page's `urls`, and of the same files in each language. */
export async function codeBytesByLanguage(origin, urls) {
  const code = urls.map((url) => new URL(url).pathname).filter((path) => /\.(js|css)$/.test(path));
  if (code.length <= 2) throw new Error(`A whole game fetched only ${code}`);
  const english = await filesOf(origin, "en");
  const bytes = {};
  for (const tag of Object.keys(LANGUAGES)) {
    const files = await filesOf(origin, tag);
    const theirs = code.map((path) => files[english.indexOf(path)]);
    if (`${theirs.map(withoutHash)}` !== `${code.map(withoutHash)}`)
      throw new Error(`${tag} has ${theirs} for ${code}`);
    bytes[tag] = await gzippedBytes(theirs.map((path) => origin + path));
  }
  return bytes;
}

/** A language's service worker lists its files, in the same order as every other's. */
async function filesOf(origin, tag) {
  const worker = await (await fetch(`${origin}/${tag === "en" ? "sw" : `sw-${tag}`}.js`)).text();
  return JSON.parse(/^const RELEASE=(\{.*?\});/.exec(worker)[1]).files;
}
