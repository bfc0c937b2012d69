// Takes a picture of every scene at every size, into screenshots/.
// Arguments choose scenes by how their names begin: `npm run screenshots -- crowd memory-tv`.
// With `--readme` it takes the few that docs/pictures is made from, and makes that again.
import { parseArgs } from "node:util";
import { TOURS } from "../test/scenes/list.ts";
import { nameOf, resize, SIZES } from "../test/scenes/sizes.ts";
import { takeTour } from "../test/scenes/stage.ts";
import { launchChromium } from "../test/support/browsers.ts";
import buildForTests from "../test/support/build.ts";
import { startServer } from "../test/support/server.ts";
import { drawReadmePictures, README_SCENES } from "./readme-pictures.js";

/** A tour spends much of its time waiting on a game's clocks. */
const TOURS_AT_ONCE = 3;

const { values: flags, positionals } = parseArgs({ options: { readme: { type: "boolean" } }, allowPositionals: true });
const wanted = flags.readme ? README_SCENES : positionals.length > 0 ? positionals : [""];
const tours = TOURS.filter(([name]) => wanted.some((start) => name.startsWith(start) || start.startsWith(`${name}-`)));
let taken = 0;

async function photograph({ name, page }) {
  if (!wanted.some((start) => name.startsWith(start))) return;
  for (const size of SIZES) {
    await resize(page, size);
    await page.screenshot({ path: `screenshots/${name}.${nameOf(size)}.png` });
  }
  taken++;
  console.log(name);
}

await buildForTests();
// Text smoothed for this screen would have coloured fringes on any other.
const [server, browser] = await Promise.all([startServer(), launchChromium(["--disable-lcd-text"])]);
async function takeTours() {
  for (let tour = tours.shift(); tour; tour = tours.shift()) {
    await takeTour(tour, { server, browser }, photograph).catch((error) => {
      console.error(`The tour "${tour[0]}" broke off:`, error);
      process.exitCode = 1;
    });
  }
}
await Promise.all(Array.from({ length: TOURS_AT_ONCE }, takeTours));
if (flags.readme && !process.exitCode) await drawReadmePictures(browser);
await Promise.all([browser.close(), server.stop()]);

if (taken > 0) console.log(`${taken} scenes at ${SIZES.length} sizes are in screenshots/.`);
else {
  console.error(`No scene's name begins so. Each begins with one of: ${TOURS.map(([name]) => name).join(", ")}.`);
  process.exitCode = 1;
}
