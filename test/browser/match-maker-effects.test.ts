import { expect, test } from "vitest";
import { TUNES } from "../../web/ui/tunes.ts";
import { playerByEar } from "./support/by-ear.ts";
import { dealTo } from "./support/dealt-board.ts";
import { card, tapCard } from "./support/match-maker.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ realMotion: true });

/** Plays a miss and a match, and tells what was animated on the cards, and where flying cards were sent. */
async function watchMotion(reducedMotion) {
  const { page } = await dealTo(party, "Sam", "easy", { reducedMotion });
  const seen = await page.evaluateHandle(() => {
    const seen = { properties: [], flights: [] };
    const note = (target) => {
      for (const { effect } of target.getAnimations())
        seen.properties.push(...effect.getKeyframes().flatMap(Object.keys));
    };
    const flown = new Set();
    new MutationObserver(() => {
      for (const part of document.querySelectorAll(".match-maker-board *")) note(part);
      for (const card of document.querySelectorAll("[data-look=won]")) {
        if (flown.has(card)) continue;
        flown.add(card);
        const [flight] = card.getAnimations();
        flight.currentTime = flight.effect.getTiming().duration - 0.01;
        const { x, y, width, height } = card.getBoundingClientRect();
        const endsOnSeat = Boolean(document.elementFromPoint(x + width / 2, y + height / 2).closest("[data-seat]"));
        seen.flights.push({ hasPicture: Boolean(card.querySelector("use")), endsOnSeat });
      }
    }).observe(document.body, { subtree: true, childList: true, attributes: true });
    return seen;
  });
  const player = await playerByEar(page, (place) => tapCard(page, place));
  await player.attemptUntil(false);
  await player.attemptUntil(true);
  await page.waitForFunction((seen) => seen.flights.length >= 2, seen);
  const { properties, flights } = await seen.jsonValue();
  const animated = [...new Set(properties)].filter((key) => !/offset|easing|composite/i.test(key)).sort();
  return { animated, flights: flights.slice(0, 2) };
}

test("only transform and opacity are animated, and both cards of a match fly to their owner's score", async () => {
  const flight = { hasPicture: true, endsOnSeat: true };
  expect(await watchMotion("no-preference")).toEqual({ animated: ["opacity", "transform"], flights: [flight, flight] });
});

test("with reduced motion nothing moves, and both cards of a match fade where they lie", async () => {
  const fade = { hasPicture: true, endsOnSeat: false };
  expect(await watchMotion("reduce")).toEqual({ animated: ["opacity"], flights: [fade, fade] });
});

/** Reloads the page with a count of the notes that it really plays. */
async function reloadCountingNotes(page) {
  await page.addInitScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      if (this.context.state === "running") window.notes++;
      start.call(this, when);
    };
  });
  await page.reload();
  return () => page.evaluate(() => window.notes);
}

test("a game sounds once a gesture has unlocked audio", async () => {
  const { page } = await dealTo(party, "Sam", "easy", { sound: true });
  const notes = await reloadCountingNotes(page);
  await card(page, "A1").waitFor();
  expect(await notes()).toBe(0);
  await (await playerByEar(page, (place) => tapCard(page, place))).attemptUntil(true);
  await expect.poll(notes).toBeGreaterThanOrEqual(TUNES.match.notes.length);
});

test("a muted device stays silent after a reload", async () => {
  const { page } = await dealTo(party, "Sam", "easy", { sound: true });
  await page.getByRole("button", { name: "Mute" }).click();
  expect(await page.evaluate(() => localStorage.getItem("matchbox:muted"))).toBe('{"version":1,"value":true}');
  const notes = await reloadCountingNotes(page);
  await card(page, "A1").waitFor();
  await (await playerByEar(page, (place) => tapCard(page, place))).attemptUntil(true);
  expect(await notes()).toBe(0);
});
