// Follows Match Maker by its labels and announcements alone, as a screen reader does.
import { expect } from "vitest";
import { card, placesThatRead } from "./match-maker.ts";

/** Starts to gather the lines of the live region, which itself keeps only the latest few. */
export async function listen(page) {
  const heard = [];
  await page.exposeFunction("hear", (line) => heard.push(line));
  await page.getByRole("log").evaluate((log) => {
    const tell = (changes) =>
      changes.flatMap(({ addedNodes }) => [...addedNodes]).map((line) => hear(line.textContent));
    new MutationObserver(tell).observe(log, { childList: true });
  });
  return heard;
}

/** A lone player with a perfect memory, who knows only what is announced. `press` acts on the card at a place. */
export async function playerByEar(page, press) {
  const heard = await listen(page);
  const known = new Map();
  let unknown = await placesThatRead(page, "face down");

  async function flip(place) {
    await expect.poll(() => card(page, place).getAttribute("aria-disabled")).toBe("false");
    const since = heard.length;
    const announced = () => heard.slice(since).find((line) => line.startsWith(`You flipped ${place}, `));
    await press(place);
    await expect.poll(announced).toBeDefined();
    known.set(place, /, ([^.]+)\./.exec(announced())[1]);
    unknown = unknown.filter((other) => other !== place);
  }

  const twinOf = (place) => [...known.keys()].find((other) => other !== place && known.get(other) === known.get(place));

  /** Flips two cards, and tells their places and whether they matched. */
  async function attempt() {
    const first = [...known.keys()].find(twinOf) ?? unknown[0];
    await flip(first);
    const second = twinOf(first) ?? unknown[0];
    await flip(second);
    const matched = known.get(first) === known.get(second);
    if (matched) for (const place of [first, second]) known.delete(place);
    return { places: [first, second], matched };
  }

  async function attemptUntil(matched) {
    const outcome = await attempt();
    return outcome.matched === matched ? outcome.places : attemptUntil(matched);
  }

  return { heard, attempt, attemptUntil, cardsLeft: () => known.size + unknown.length };
}
