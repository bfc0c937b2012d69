import { execFileSync } from "node:child_process";
import { beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { HARDEST_TO_FIT } from "../../scripts/words/switchable.js";
import { accessFaults } from "../scenes/access.ts";
import { wordFaults } from "../scenes/english.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { allowSwitching, switchTo } from "../scenes/languages.ts";
import { REPRESENTATIVE, TOURS } from "../scenes/list.ts";
import { secondTapFaults } from "../scenes/second-taps.ts";
import { darkModeFaults, forcedColourFaults, largeTextFaults } from "../scenes/settings.ts";
import { LAPTOP_AT_200_PERCENT, nameOf, resizeUnseen, SIZES, SMALL_PHONE, TV_4K } from "../scenes/sizes.ts";
import { faultsOfTour } from "../scenes/stage.ts";
import { startServer } from "../support/server.ts";
import { useParty } from "./support/party.ts";

const language = "made-up";

beforeAll(() => void execFileSync(process.execPath, ["scripts/build-web.js", language], { stdio: "inherit" }));
const party = useParty({ brisk: true, assets: `dist/web-${language}`, seed: process.env.SCENES_SEED ?? "1" });
vi.setConfig({ maxConcurrency: 3 });

/** A change of direction scrolls a strip of scores to its start, and the next change of width finds the turn again. */
async function turnTo({ page, size }, id) {
  const faults = await switchTo(page, id);
  const hasStrip = () => [...document.querySelectorAll(".scores")].some((one) => one.scrollWidth > one.clientWidth);
  if (await page.evaluate(hasStrip)) await resizeUnseen(page, { ...size, width: size.width + 10 });
  return faults;
}

/** What every scene gets: no untranslated word, a layout that holds on its smallest screen, and axe. */
async function checkBasics({ page, tv, size }, note) {
  note("in the made-up language", await wordFaults(page));
  note("in English", await turnTo({ page, size }, "en"));
  for (const one of tv ? [size] : [SMALL_PHONE, size]) {
    await resizeUnseen(page, one);
    note(`at ${nameOf(one)}`, await layoutFaults(page, tv));
  }
  note("to axe", await accessFaults(page));
}

async function checkTranslations({ page, tv, size }, note) {
  for (const tag of HARDEST_TO_FIT) {
    note(`in ${tag}`, await turnTo({ page, size }, tag));
    await resizeUnseen(page, tv ? size : SMALL_PHONE);
    note(`in ${tag}`, await layoutFaults(page, tv));
  }
}

async function checkSizesAndSettings({ page, tv, size: own }, note) {
  for (const size of [...SIZES.filter((one) => one !== own), tv ? TV_4K : LAPTOP_AT_200_PERCENT, own]) {
    if (size === own) note("with large text", await largeTextFaults(page));
    await resizeUnseen(page, size);
    note(`at ${nameOf(size)}`, await layoutFaults(page, tv));
  }
  note("in dark mode", await darkModeFaults(page));
  note("in forced colours", await forcedColourFaults(page));
  note("when tapped twice", await secondTapFaults(page));
}

const isAll = process.env.SCENES === "all";

test.concurrent.for(TOURS)(
  `the %s tour has no fault (${isAll ? "every check on every scene" : "SCENES=all gives every scene every check"})`,
  async (tour) => {
    const reached = [];
    const faults = await faultsOfTour(tour, { ...party, language }, async (scene, note) => {
      reached.push(scene.name);
      await checkBasics(scene, note);
      if (isAll || REPRESENTATIVE.includes(scene.name)) {
        await checkSizesAndSettings(scene, note);
        await checkTranslations(scene, note);
        await resizeUnseen(scene.page, scene.size);
      }
      await turnTo(scene, language);
    });
    expect(faults).toEqual([]);
    // A scene that was renamed would otherwise lose its checks unnoticed.
    const tourOf = (scene) =>
      TOURS.map(([name]) => name)
        .filter((name) => scene.startsWith(`${name}-`))
        .sort()
        .at(-1);
    expect(REPRESENTATIVE.filter((scene) => tourOf(scene) === tour[0] && !reached.includes(scene))).toEqual([]);
  },
);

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
    document.querySelector(".home-page").append("A text", "Priya");
  });
  const found = ["A tab", "A text", "A placeholder", "A label", "A title"].map((text) => `English: ${text}`);
  expect(await wordFaults(page)).toEqual([...found, expect.stringMatching(/^translatable: Priya/)]);
});

test("a switched page reads as that language's own build does, and a text that cannot be switched is a fault", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const [switched, built] = [await party.device(), await party.device()];
  await allowSwitching(switched.context());
  const read = (page) => page.evaluate(() => [document.documentElement.lang, document.dir, app.textContent]);
  await switched.goto("/");
  await switched.locator(".game-box").first().waitFor();
  for (const tag of [...HARDEST_TO_FIT, "en"]) {
    await built.goto(`${server.url}/?lang=${tag}`);
    await built.locator(".game-box").first().waitFor();
    expect(await switchTo(switched, tag)).toEqual([]);
    await expect.poll(() => read(switched)).toEqual(await read(built));
  }
  await switched.locator(".home-page").evaluate((home) => home.append("אñóþé"));
  expect(await switchTo(switched, "en")).toEqual(["not switched: אñóþé"]);
});
