import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { setPainted } from "./sizes.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

// Playwright's own wrapper would send and parse all of this again for each run.
const wrapper = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = readFileSync(createRequire(wrapper).resolve("axe-core/axe.min.js"), "utf8");

/** Each rule of WCAG 2.2 AA that axe finds broken, with where. */
export async function accessFaults(page) {
  await setPainted(page, true);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], iframes: false, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
  }, WCAG_22_AA);
}
