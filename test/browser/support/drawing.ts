// What a person does on the pad.
import { devToolsOf } from "../../scenes/sizes.ts";
import { doodle } from "../../support/doodles.ts";

export const wordOn = (page) => page.locator(".easel_word").textContent();
export const strokesOn = (page) =>
  page.locator(".pad_paper path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d")).join(""));

/** With a finger, and through every `stride`th point. */
export async function drawOn(page, strokes, stride = 1) {
  const [{ x, y, width }, devTools] = await Promise.all([page.locator(".pad_paper").boundingBox(), devToolsOf(page)]);
  await page.waitForFunction(() => !document.querySelector(".tap-shield"));
  let ink = 0;
  for (const { colour, points } of strokes) {
    if (colour !== ink) await page.getByRole("radio").nth(colour).dispatchEvent("click");
    ink = colour;
    const touch = (type, at) => {
      const [across, down] = points.slice(at, at + 2).map((value) => ((value + 4) * width) / 263);
      return devTools.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: type === "touchEnd" ? [] : [{ x: x + across, y: y + down }],
      });
    };
    const moves = [...points.keys()].filter((at) => at > 0 && (at % (2 * stride) === 0 || at === points.length - 2));
    await Promise.all([touch("touchStart", 0), ...moves.map((at) => touch("touchMove", at)), touch("touchEnd", 0)]);
  }
}

/** Draws the word that is on show, taps Done, and gives the word. */
export async function drawWord(page, strokes = doodle("snail", 1), stride = 4) {
  const word = await wordOn(page);
  await drawOn(page, strokes, stride);
  await page.locator(".easel_buttons > .primary").tap();
  await page.waitForFunction((last) => document.querySelector(".easel_word")?.textContent !== last, word);
  return word;
}

/** One line across the paper, by a finger that is still moving fast as it lifts. */
export async function flick(page) {
  const [{ x, y }, devTools] = await Promise.all([page.locator(".pad_paper").boundingBox(), devToolsOf(page)]);
  await page.waitForFunction(() => !document.querySelector(".tap-shield"));
  const start = Date.now();
  const touch = (type, step) =>
    devTools.send("Input.dispatchTouchEvent", {
      type,
      timestamp: (start + 8 * step) / 1000,
      touchPoints: type === "touchEnd" ? [] : [{ x: x + 20 + 40 * step, y: y + 20 + 40 * step }],
    });
  await touch("touchStart", 0);
  for (let step = 1; step <= 6; step++) await touch("touchMove", step);
  await touch("touchEnd", 6);
}
