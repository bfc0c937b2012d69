import { expect, test } from "vitest";
import { placesFor } from "../../src/games/matchstix/moves.ts";
import {
  byClicks,
  byFingerDrag,
  byKeys,
  byMouseDrag,
  byTaps,
  dealSolitary,
  goodMove,
  hand,
  log,
  news,
  play,
  pointOf,
  pressUntil,
  swipe,
  target,
} from "./support/matchstix.ts";
import { button, places, sees, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true };
const LAPTOP = { viewport: { width: 1024, height: 640 } };

async function byList(page, { from, to }) {
  const label = async (stick) => (await target(page, stick).getAttribute("aria-label")).replace(/^\w+ /, "");
  await target(page, from).click();
  const name = `Move stick ${await label(from)}: place ${await label(to)}`;
  const stick = `Stick ${await label(from)}`;
  await page.keyboard.press("Escape");
  await tap(page, "List the moves");
  await tap(page.getByRole("dialog"), stick);
  await tap(page.getByRole("dialog"), name);
}

test.each([
  ["a mouse, by dragging, clicks and the list", LAPTOP, [byMouseDrag, byClicks, byList]],
  ["a finger, by dragging and taps", SMALL_PHONE, [byFingerDrag, byTaps]],
])("Solitary is played with %s", async (_, device, ways) => {
  const table = await dealSolitary(await party.device(device));
  for (const way of ways) {
    const { pile } = table.game;
    while (table.game.pile === pile) await play(table, way);
    await expect.poll(() => news(table.page).textContent()).toMatch(/^Your move matched your card/);
  }
  expect(await table.page.locator(".matchstix-board_pile").textContent()).toBe(`${table.game.pile} in pile`);
  expect(await hand(table.page).count()).toBe(5);
});

test("Solitary is played by keyboard alone, and every move is announced", async () => {
  const page = await party.device({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
  const table = await dealSolitary(page);
  // Outside a toolbar, a screen reader would keep the arrow keys for itself.
  await pressUntil(page, "Tab", "[role=toolbar][aria-label^='The figure'] .matchstix-targets_target");
  await play(table, byKeys);
  await expect
    .poll(() => log(page).textContent())
    .toMatch(/Your move matched .*The figure is shape \d+: \d (across|down) from/);

  await page.keyboard.press("Tab");
  expect(await page.evaluate(() => document.activeElement.ariaLabel)).toBe("List the moves");
  await page.keyboard.press("Shift+Tab");
  for (let moves = 0; moves < 3; moves++) await play(table, byKeys);
});

test("lifting a stick shows every place where it may go, and it can be put back", async () => {
  const page = await party.device(LAPTOP);
  const table = await dealSolitary(page);
  const { from } = goodMove(table);
  const offered = () =>
    page.getByRole("button", { name: /^Place / }).evaluateAll((all) => all.map(({ dataset }) => dataset.at).sort());
  for (const putBack of [() => target(page, from).click(), () => page.keyboard.press("Escape")]) {
    await target(page, from).click();
    await expect.poll(offered).toEqual(placesFor(table.game.sticks, from).map(String).sort());
    await putBack();
    await expect.poll(offered).toEqual([]);
  }
  await play(table, byClicks);
  expect(table.moves).toHaveLength(1);
});

test("Escape, a right click, a lost pointer or a second finger in mid-drag puts the stick back", async () => {
  const page = await party.device({ ...LAPTOP, hasTouch: true });
  const table = await dealSolitary(page);
  const { from, to } = goodMove(table);
  const inHand = page.locator(".matchstix-figure_stick[data-held=dragged]");
  const { mouse, keyboard } = page;
  const interruptions = [
    () => keyboard.press("Escape"),
    () => mouse.down({ button: "right" }).then(() => mouse.up({ button: "right" })),
    () => page.locator(".matchstix-figure_cloth").evaluate((cloth) => cloth.releasePointerCapture(1)),
  ];
  for (const interrupt of interruptions) {
    const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
    await mouse.move(start.x, start.y);
    await mouse.down();
    await mouse.move(end.x, end.y, { steps: 2 });
    await inHand.waitFor();
    await interrupt();
    await mouse.move(end.x + 1, end.y);
    await inHand.waitFor({ state: "detached" });
    await mouse.up();
  }

  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  const device = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map((point, id) => ({ ...point, id })) });
  await touch("touchStart", start);
  await touch("touchMove", end);
  await inHand.waitFor();
  await touch("touchStart", end, { x: 5, y: 5 });
  await inHand.waitFor({ state: "detached" });
  await touch("touchEnd");

  expect(await page.locator("[data-held=laid], [data-held=lifted]").count()).toBe(0);
  await play(table, byMouseDrag);
  expect(table.moves).toEqual([{ from, to }]);
});

test("a slip of the finger on a 320 px phone costs nothing", async () => {
  const page = await party.device(SMALL_PHONE);
  const table = await dealSolitary(page);
  const { from, to } = goodMove(table);
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];

  // A flick that happens to end on a place only lays the stick there.
  await swipe(page, [start, end]);
  await button(page, "Put back").tap();
  // A drag off the table, and one that comes back to where it began.
  await swipe(page, [start, end, { x: 160, y: 2 }], 400);
  await swipe(page, [start, end, start], 400);
  // That left it lifted. A tap on the wrong place is put right by a tap on another.
  const wrong = placesFor(table.game.sticks, from).find((place) => String(place) !== String(to)) ?? to;
  await target(page, wrong).tap();
  await button(page, "Play it").waitFor();
  expect(table.moves).toEqual([]);

  await play(table, async () => {
    if (wrong !== to) await target(page, to).tap();
    await swipe(page, [end], 400);
  });
  expect(table.moves).toEqual([{ from, to }]);
});

test("a hint shows which stick and then where, and counts from the moment that it is taken", async () => {
  const page = await party.device({ viewport: { width: 640, height: 480 }, reducedMotion: "reduce" });
  const table = await dealSolitary(page);
  const rings = page.locator(".matchstix-figure_hint");
  const hint = page.getByRole("status").filter({ hasText: "Hint" });

  await tap(page, "Hint");
  await expect.poll(() => rings.count()).toBe(1);
  await page.reload();
  await expect.poll(() => rings.count()).toBe(1);
  expect(table.game.hints).toBe(1);
  const [, stick] = (await hint.textContent()).match(/^Hint: move stick (\w+ to \w+)$/);
  await tap(page, "Where?");
  await expect.poll(() => rings.count()).toBe(2);
  const [, place] = (await hint.textContent()).match(/to place (\w+ to \w+)$/);
  const promised = (await news(page).textContent()).includes("ringed place");
  await tap(page, `Stick ${stick}`);
  await page.getByRole("button", { name: `Place ${place},` }).click();
  await sees(news(page), promised ? "matched your card" : "matched nothing");
  expect(await rings.count()).toBe(0);

  const { code, token } = await page.evaluate(() => history.state.identity);
  const secondTab = await party.clients.join(code, "", token);
  while (!secondTab.game.result) {
    await secondTab.do({ type: "move", turn: secondTab.game.turn, move: goodMove(secondTab) });
    // Or it would send more in a second than a room takes.
    await party.server.wind(code, 100);
  }
  await sees(places(page), new RegExp(`^${secondTab.game.scores[0].points} minus points?.* with 1 hint`));
  await sees(page, secondTab.game.result.rating);
});

test("on the device and in the daily puzzle, a hint is still taken in another tab", async () => {
  const page = await party.device(LAPTOP);
  async function takeHintAndReopen() {
    await tap(page, "Hint");
    await button(page, "Where?").waitFor();
    const url = page.url();
    await page.goto("about:blank");
    const tab = await page.context().newPage();
    await tab.goto(url);
    await button(tab, "Where?").waitFor();
    expect(await tab.locator(".matchstix-figure_hint").count()).toBe(1);
    await tab.close();
  }

  await page.goto("/");
  await tap(page.getByRole("region", { name: "Matchstix" }), "Play alone");
  await tap(page, "Deal");
  await takeHintAndReopen();
  await page.goto("/daily/matchstix");
  await takeHintAndReopen();
});
