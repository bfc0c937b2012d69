// Takes a picture of every scene at every size, into screenshots/.
// Arguments choose scenes by how their names begin: `npm run screenshots -- crowd memory-tv`.
// With `--language de` or `--language made-up` they are in that language, in a folder of its name.
// With `--small` each is taken once: a player's on the smallest phone, and a TV's on a TV.
// With `--readme` it takes the few that docs/pictures is made from, and makes that again.
import { execFileSync } from "node:child_process";
import { parseArgs } from "node:util";
import { TOURS } from "../test/scenes/list.ts";
import { nameOf, PHONE_WITH_LARGE_TEXT, resize, SIZES, SMALL_PHONE } from "../test/scenes/sizes.ts";
import { takeTour } from "../test/scenes/stage.ts";
import { launchChromium } from "../test/support/browsers.ts";
import { buildForTests } from "../test/support/build.ts";
import { startServer } from "../test/support/server.ts";
import { drawReadmePictures, README_SCENES, README_SHOTS } from "./readme-pictures.js";

/** A tour spends much of its time waiting on a game's clocks. */
const TOURS_AT_ONCE = 3;

const sizes = [...SIZES, PHONE_WITH_LARGE_TEXT];
const { values: flags, positionals } = parseArgs({
  options: { readme: { type: "boolean" }, small: { type: "boolean" }, language: { type: "string" } },
  allowPositionals: true,
});
const { language } = flags;
const folder = language ? `screenshots/${language}` : "screenshots";
const wanted = flags.readme ? README_SCENES : positionals.length > 0 ? positionals : [""];
const tours = TOURS.filter(([name]) => wanted.some((start) => name.startsWith(start) || start.startsWith(`${name}-`)));
let taken = 0;

async function photograph({ name, page, tv, size: own }) {
  if (!wanted.some((start) => name.startsWith(start))) return;
  for (const size of flags.small ? [tv ? own : SMALL_PHONE] : sizes) {
    const shot = `${name}.${nameOf(size)}`;
    if (flags.readme && !README_SHOTS.includes(shot)) continue;
    // A tour is quicker than people are, so news of its last game may still be up, and a TV shrinks to make room for it.
    if (flags.readme) await page.locator(".toast, [data-shrunk]").first().waitFor({ state: "detached" });
    await resize(page, size);
    await page.screenshot({ path: `${folder}/${shot}.png` });
  }
  await resize(page, own);
  taken++;
  console.log(name);
}

await buildForTests(language ?? "en");
const madeUp = language === "made-up";
if (madeUp) execFileSync(process.execPath, ["scripts/build-web.js", language], { stdio: "inherit" });
const assets = madeUp ? "dist/web-made-up" : undefined;
// Text smoothed for this screen would have coloured fringes on any other.
const [server, browser] = await Promise.all([
  startServer({ brisk: true, assets }),
  launchChromium(["--disable-lcd-text"]),
]);
async function takeTours() {
  for (let tour = tours.shift(); tour; tour = tours.shift()) {
    await takeTour(tour, { server, browser, language }, photograph).catch((error) => {
      console.error(`The tour "${tour[0]}" broke off:`, error);
      process.exitCode = 1;
    });
  }
}
await Promise.all(Array.from({ length: TOURS_AT_ONCE }, takeTours));
if (flags.readme && !process.exitCode) await drawReadmePictures(browser);
await Promise.all([browser.close(), server.stop()]);

if (taken > 0) console.log(`${taken} scenes are in ${folder}/.`);
else {
  console.error(`No scene's name begins so. Each begins with one of: ${TOURS.map(([name]) => name).join(", ")}.`);
  process.exitCode = 1;
}
