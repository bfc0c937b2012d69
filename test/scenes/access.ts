import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { AxeBuilder } from "@axe-core/playwright";
import { setPainted } from "./sizes.ts";

const WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

// Playwright's own wrapper would send and parse all of this again for each run.
const wrapper = createRequire(import.meta.url).resolve("@axe-core/playwright");
const AXE = readFileSync(createRequire(wrapper).resolve("axe-core/axe.min.js"), "utf8");

/** Each rule of WCAG 2.2 AA that axe finds broken, with where. */
export async function accessFaults(page) {
  await setPainted(page, true);
  if (await page.evaluate(() => !window.axe)) await page.evaluate(`${AXE};0`);
  const faults = await page.evaluate(async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], iframes: false, preload: false });

    /** Any button of a long page passes under the bar at its foot, so it is judged once it has been scrolled to. */
    async function isLargeOnceInView(target) {
      const [x, y] = [scrollX, scrollY];
      document.querySelector(target).scrollIntoView({ block: "center" });
      const { violations } = await axe.run(target, { runOnly: ["target-size"], preload: false });
      scrollTo(x, y);
      return violations.length === 0;
    }

    const faults = [];
    for (const { id, nodes } of violations) {
      for (const { target } of nodes) {
        if (id !== "target-size" || !(await isLargeOnceInView(target[0]))) faults.push(`${id}: ${target}`);
      }
    }
    return faults;
  }, WCAG_22_AA);
  await setPainted(page, false);
  return faults;
}

/** Axe's best practices too. It judges contrast only on a page that is painted. */
export async function everyAxeFault(page) {
  await setPainted(page, true);
  const { violations } = await new AxeBuilder({ page }).analyze();
  await setPainted(page, false);
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}
