import { expect, test } from "vitest";
import { FAMILY, gather, playOn } from "../scenes/guests.ts";
import { card } from "./support/match-maker.ts";
import { dealSolitary, goodMove, pointOf, target } from "./support/matchstix.ts";
import { button, hostRoom, openMenu, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ brisk: true, realMotion: true });

/** Runs in the page. However slow the machine, no timer of over 250 ms rings between two taps. */
function pauseBetweenTaps() {
  const realTimeout = setTimeout;
  let pause = null;
  window.pauseTimers = () => (pause = Promise.withResolvers());
  window.resumeTimers = () => pause.resolve();
  window.setTimeout = (work, delay) => realTimeout(delay > 250 && pause ? () => pause.promise.then(work) : work, delay);
  window.clicked = [];
  addEventListener("click", ({ target }) => target.closest("#app") && clicked.push(target.textContent), true);
}

async function phone() {
  const page = await party.device();
  await page.addInitScript(pauseBetweenTaps);
  return page;
}

const WAYS = { finger: (page, x, y) => page.touchscreen.tap(x, y), mouse: (page, x, y) => page.mouse.click(x, y) };

/** Taps a control, and again a little to the side once `effect` shows. Gives how many taps reached the app. */
async function tapTwice(way, control, effect) {
  const page = control.page();
  await control.click({ trial: true });
  const { x, y, width, height } = await control.boundingBox();
  await page.evaluate(() => pauseTimers() && clicked.splice(0));
  await WAYS[way](page, x + width / 2, y + height / 2);
  await effect.waitFor();
  await WAYS[way](page, x + width / 2 + 6, y + height / 2 - 5);
  await page.evaluate(() => resumeTimers());
  return page.evaluate(() => clicked.length);
}

test.for(Object.keys(WAYS))("a %s's second tap never lands on what took a button's place", async (way) => {
  const page = await phone();
  const code = await hostRoom(page, "Sam");
  const [ada] = [await party.clients.join(code, "Ada"), await party.clients.join(code, "Ben")];
  const once = async (control, effect) => expect(await tapTwice(way, control, effect), String(control)).toBe(1);

  await once(button(page, "Hide code"), button(page, "Show code"));
  await once(button(page, "Room and players"), page.getByRole("dialog"));
  const row = (name) => page.getByRole("dialog").getByRole("listitem").filter({ hasText: name });
  await once(row("Ada").getByRole("button"), button(page, "Sit out"));
  await once(button(page, "Sit out"), row("Ada").getByText("watching"));
  await once(row("Ben").getByRole("button"), button(page, "Remove"));
  await once(button(page, "Remove"), button(page, "Yes, remove"));
  await once(button(page, "Yes, remove"), page.getByRole("dialog").filter({ hasNotText: "Ben" }));
  await tap(page, "Close");
  await once(button(page, "Start"), button(page, "Deal"));
  await once(button(page, "Deal"), card(page, "A1"));
  await ada.do({ type: "sync" });
  expect(ada.game.up).toEqual([]);
  expect(ada.room.members.map(({ name }) => name)).toEqual(["Sam", "Ada"]);
  expect(ada.room.host).toBe(ada.room.members[0].id);

  // Four pixels apart, on either side of the line between two cards.
  await card(page, "B1").click({ trial: true });
  const { x, y, height } = await card(page, "B1").boundingBox();
  await page.evaluate(() => pauseTimers());
  await WAYS.mouse(page, x - 2, y + height / 2);
  await card(page, "A1").and(page.locator(":not([aria-label$='face down'])")).waitFor();
  await WAYS[way](page, x + (way === "mouse" ? 2 : 12), y + height / 2);
  await ada.until(({ events }) => events.filter(({ type }) => type === "flipped").length === 2);
});

test("a second tap on Play again keeps the result for the room", async () => {
  const room = await gather(party.clients, "match-maker", FAMILY.slice(0, 2));
  await room.deal({ level: "easy", clock: "off" });
  await playOn(room);
  const page = await phone();
  const identity = { code: room.code, token: room.host.token, name: FAMILY[0] };
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await page.goto(`/join/${room.code}`);

  expect(await tapTwice("finger", button(page, "Play again"), button(page, "Deal"))).toBe(1);
  expect((await room.host.do({ type: "sync" })).game.result).toBeTruthy();
  room.disperse();
});

test("a board or a final count that comes unasked takes no tap that was meant for the screen before", async () => {
  const room = await gather(party.clients, "match-maker", FAMILY.slice(0, 2));
  const page = await party.device();
  const identity = { code: room.code, token: room.people[1].token, name: FAMILY[1] };
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await page.goto(`/join/${room.code}`);
  await button(page, "Room and players").waitFor();
  /** What a finger would hit, in the middle of something, in the very frame in which that appears. */
  const firstHit = (selector) =>
    page.waitForFunction((selector) => {
      const box = document.querySelector(selector)?.getBoundingClientRect();
      return box?.width && document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2).className;
    }, selector);

  const [onBoard] = await Promise.all([
    firstHit(".match-maker-grid_place"),
    room.deal({ level: "tiny", clock: "off" }),
  ]);
  const [onCount] = await Promise.all([firstHit(".next-step button"), playOn(room)]);
  for (const hit of [onBoard, onCount]) expect(await hit.jsonValue()).toMatch(/^stray-taps/);
  await tap(page, "Again!");
  room.disperse();
});

test("a second tap on a stick, a place, Play it or List the moves does nothing more", async () => {
  const page = await phone();
  const table = await dealSolitary(page);
  const { from, to } = goodMove(table);
  const lifted = page.locator(".matchstix-figure_stick[data-held=lifted]");

  await tapTwice("finger", target(page, from), lifted);
  expect(await lifted.count()).toBe(1);
  const { x, y } = await pointOf(page, to);
  const touch = await page.context().newCDPSession(page);
  const now = Date.now() / 1000;
  for (const timestamp of [now, now + 0.25]) {
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp });
  }
  expect(await page.locator(".matchstix-figure_stick[data-held=laid]").count()).toBe(1);
  expect(table.moves).toEqual([]);
  expect(await tapTwice("finger", button(page, "Play it"), button(page, "Hint"))).toBe(1);
  expect(await tapTwice("mouse", button(page, "List the moves"), page.getByRole("dialog"))).toBe(1);
  expect(await page.getByRole("dialog").count()).toBe(1);
});

test("a control that stays as it was takes every tap and press, and a held or doubled OK goes no further", async () => {
  const page = await phone();
  await page.goto("/watch");
  const field = page.getByLabel("Room code");
  expect(await tapTwice("finger", button(page, "B"), field)).toBe(2);
  for (let presses = 0; presses < 5; presses++) await page.keyboard.press("Enter");
  // The eighth letter moves the focus to Watch, under a key that is still down.
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  expect(await field.inputValue()).toBe("BBBBB-BBB");
  expect(await page.evaluate(() => clicked)).toEqual([..."BBBBBBBB"]);

  await hostRoom(page, "Sam");
  const keys = await page.context().newCDPSession(page);
  async function pressTwice(control, effect) {
    await control.focus();
    await page.keyboard.press("Shift");
    const now = Date.now() / 1000;
    const enter = { key: "Enter", text: "\r", windowsVirtualKeyCode: 13 };
    await page.evaluate(() => clicked.splice(0));
    for (const timestamp of [now, now + 0.25]) {
      for (const type of ["keyDown", "keyUp"]) await keys.send("Input.dispatchKeyEvent", { type, timestamp, ...enter });
      await effect.waitFor();
    }
    return page.evaluate(() => clicked.length);
  }
  expect(await pressTwice(button(page, "Hide code"), button(page, "Show code"))).toBe(1);
  const close = button(await openMenu(page), "Close");
  expect(await pressTwice(close, button(page, "Room and players").and(page.locator(":focus")))).toBe(1);

  // The first press leaves its button as it was, and moves the focus to a field in which Enter would send the form.
  await page.goto("/play/matchstix/together");
  expect(await pressTwice(button(page, "Add a player"), page.getByLabel("Player 3"))).toBe(1);
});

test("a second tap is ignored though the page is too busy to hear it in time", async () => {
  const page = await party.device();
  await hostRoom(page, "Sam");
  await button(page, "Hide code").click({ trial: true });
  const { x, y } = await button(page, "Hide code").boundingBox();
  await page.evaluate(() => {
    const keepBusy = () => {
      for (const until = performance.now() + 600; performance.now() < until; );
    };
    addEventListener("click", () => setTimeout(keepBusy), { once: true });
  });
  const first = page.touchscreen.tap(x + 20, y + 20);
  await page.waitForTimeout(170);
  await Promise.all([first, page.touchscreen.tap(x + 20, y + 20)]);
  expect(await button(page, "Show code").count()).toBe(1);
});
