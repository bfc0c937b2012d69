import { execFileSync } from "node:child_process";
import { beforeAll, expect, test, vi } from "vitest";
import { wordFaults } from "../scenes/english.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { TOURS } from "../scenes/list.ts";
import { resizeUnseen, SMALL_WINDOW } from "../scenes/sizes.ts";
import { faultsOfTour } from "../scenes/stage.ts";
import { useParty } from "./support/party.ts";

const language = "made-up";

beforeAll(() => void execFileSync(process.execPath, ["scripts/build-web.js", language], { stdio: "inherit" }));
const party = useParty([SMALL_WINDOW], { brisk: true, assets: `dist/web-${language}` });
vi.setConfig({ maxConcurrency: 6 });

test.concurrent.for(TOURS)("in a long right-to-left language, the %s tour fits and shows no English", async (tour) => {
  const faults = await faultsOfTour(tour, { ...party, language }, async ({ page, tv, size }, note) => {
    await resizeUnseen(page, size);
    note("as laid out", await layoutFaults(page, tv));
    note("as worded", await wordFaults(page));
  });
  expect(faults).toEqual([]);
});

test("the page and its manifest say which language they are in, and the check finds English wherever it is", async () => {
  const page = await party.device();
  await page.goto("/");
  await page.locator(".game-box").first().waitFor();
  const manifest = await (await page.request.get("/manifest.webmanifest")).json();
  expect(manifest).toMatchObject({ lang: "en-XB", dir: "rtl", description: expect.not.stringMatching(/[a-z]/) });
  expect(await page.locator("html[lang=en-XB][dir=rtl]").count()).toBe(1);

  await page.evaluate(() => {
    document.title = "A tab";
    document.querySelector("input").placeholder = "A placeholder";
    Object.assign(document.querySelector("button"), { ariaLabel: "A label", title: "A title" });
    document.querySelector(".home").append("A text", "Priya");
  });
  const found = ["A tab", "A text", "A placeholder", "A label", "A title"].map((text) => `English: ${text}`);
  expect(await wordFaults(page)).toEqual([...found, expect.stringMatching(/^translatable: Priya/)]);
});
