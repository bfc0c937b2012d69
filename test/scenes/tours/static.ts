import { STATIC_PATHS } from "../../../src/protocol/static-pages.ts";

/** The pages with no script. */
export async function staticPages({ phone, show }) {
  const page = await phone();
  for (const path of STATIC_PATHS) {
    await page.goto(path);
    await page.locator("details").evaluateAll((folds) => folds.slice(0, 2).map((fold) => (fold.open = true)));
    await show(path.split("/").at(-1), page, "h1");
  }
}
