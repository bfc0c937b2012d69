import { expect, test } from "vitest";
import { accessFaults } from "../scenes/access.ts";
import { layoutFaults } from "../scenes/faults.ts";
import { longNames } from "../scenes/guests.ts";
import { secondTapFaults } from "../scenes/second-taps.ts";
import { darkModeFaults, forcedColourFaults, largeTextFaults } from "../scenes/settings.ts";
import { PHONE, resizeUnseen, SIZES, TV } from "../scenes/sizes.ts";
import { takeTour } from "../scenes/stage.ts";
import { useParty } from "./support/party.ts";

const party = useParty();

const onStage = (tour) => takeTour(["test", tour], { ...party, unseen: true });

test("the board is the same size for 2, 4, 12 and 33 players, on every screen", () =>
  onStage(async ({ gather, phoneOf }) => {
    const { host, people, join, deal } = await gather("match-maker", longNames(1));
    const page = await phoneOf(host);
    const boards = [];
    for (const count of [2, 4, 12, 33]) {
      if (count === 33) for (let bot = 0; bot < 3; bot++) await host.do({ type: "add-bot", level: "easy" });
      for (const name of longNames(Math.min(count, 30)).slice(people.length)) await join(name);
      await deal({ level: "hard", clock: "off" });
      await expect.poll(() => page.locator(".scores_score").count()).toBe(count);
      const boxes = [];
      for (const size of SIZES) {
        await resizeUnseen(page, size);
        boxes.push(await page.getByRole("grid").boundingBox());
      }
      boards.push(boxes);
      await host.do({ type: "to-lobby" });
    }
    for (const boxes of boards) expect(boxes).toEqual(boards[0]);
  }));

/** A fault, where to look for it, a style that causes it, and the check that finds it if that is not the layout's. */
const DAMAGE = [
  ["scrolls sideways", PHONE, "#app { width: 101vw }"],
  ["scrolls", PHONE, "#app { height: 101vh }"],
  ["scrolls", TV, ".scores { height: 2rem }"],
  ["cut off", PHONE, ".banner { height: 4px }"],
  ["overlap", PHONE, ".game-layout_corner { transform: translateX(-50vw) }"],
  ["overlap", TV, ".scores_score > * { position: absolute; top: 0; left: 0 }"],
  ["small target", PHONE, ".icon-button { height: 23px }"],
  ["small type", TV, ".scores_score bdi { font-size: 13px }"],
  ["out of place", PHONE, "table { direction: rtl }"],
  ["out of view", PHONE, ".scores_yours { position: relative; left: 100vw }"],
  ["out of view", PHONE, ".scores_score[aria-current] { position: relative; left: 100vw }"],
  ["flex gap", PHONE, ".game-layout_corner { gap: 1px }"],
  ["color-contrast", PHONE, ".banner { color: #246 }", accessFaults],
  ["target-size", PHONE, ".reactions button { flex: 0 0 12px }", accessFaults],
  ["darkened", PHONE, ":root { color-scheme: light }", darkModeFaults],
  [
    "look alike",
    PHONE,
    ".scores_score { forced-color-adjust: auto !important; background: gold !important }",
    forcedColourFaults,
  ],
  ["second tap lands", PHONE, ".tap-shield { display: none }", secondTapFaults],
  ["out of view", PHONE, ":root { font-size: medium } .game-layout_corner { min-width: 14rem }", largeTextFaults],
  ["small text", PHONE, ".banner { font-size: 16px }", largeTextFaults],
];

test("each check of the scenes finds the fault that it is for", () =>
  onStage(async ({ gather, phoneOf, tv }) => {
    const { host, people, code, deal, passTurnTo } = await gather("match-maker", longNames(4));
    await deal({ level: "easy", clock: "off" });
    await passTurnTo(people[2]);
    const [phone, screen] = [await phoneOf(host), await tv(code)];
    for (const [fault, size, style, check] of DAMAGE) {
      const page = size === TV ? screen : phone;
      const find = check ?? (() => layoutFaults(page, size === TV));
      await page.locator(".match-maker-grid_place").first().waitFor();
      await resizeUnseen(page, size);
      expect(await find(page)).toEqual([]);
      await page.evaluate(async (text) => {
        document.adoptedStyleSheets = [await new CSSStyleSheet().replace(text)];
      }, style);
      expect(await find(page), style).toContainEqual(expect.stringMatching(`^${fault}:`));
      await page.evaluate(() => document.adoptedStyleSheets.pop());
    }
  }));
