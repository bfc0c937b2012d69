import { expect } from "vitest";
import { botMove } from "../../../src/games/matchstix/bot.ts";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove, legalMoves } from "../../../src/games/matchstix/moves.ts";
import { movesToReach } from "../../../src/games/matchstix/pack.ts";
import { seeded } from "../../../src/games/random.ts";
import { button, hostRoom, startAndDeal } from "./pages.ts";

/** The button over a stick, or over a place for the lifted one. */
export const target = (scope, stick) => scope.locator(`[data-at="${stick}"]`);
export const news = (page) => page.locator(".matchstix-bar_news");
export const log = (page) => page.getByRole("log");
export const hand = (page, whose = "Your") => page.getByRole("list", { name: `${whose} hand` }).getByRole("img");

/** Keeps the newest views that the room sends to this page, in `table.game` and `table.room`. */
export function overhear(page) {
  const table = { page, moves: [] };
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const message = payload === "pong" ? {} : JSON.parse(payload);
      // The answer to a lift has no number of its own.
      if (message.ref !== 0 && message.type !== "lifted") Object.assign(table, message);
    });
    socket.on("framesent", ({ payload }) => payload.includes('"move"') && table.moves.push(JSON.parse(payload).move));
  });
  return table;
}

/** In a room on the server, whose views can be overheard. */
export async function dealSolitary(page) {
  const table = overhear(page);
  await hostRoom(page, "Player", "Matchstix");
  await startAndDeal(page, "Solitary");
  await hand(page).first().waitFor();
  return table;
}

/** What the Hard bot would play from this page's view. */
export function goodMove({ you, game }) {
  return botMove({ seat: you, view: game, movesSinceMatch: 0 }, "hard", seeded(game.turn));
}

/** A move in Standard that works to empty the shortest of all the `hands`. Rivals would block each other for long. */
export function quickestMove(sticks, hands) {
  const [shortest] = hands.toSorted((one, other) => one.length - other.length);
  function costOf(move) {
    const figure = cardOf(afterMove(sticks, move));
    const left = shortest.filter((card) => card !== figure);
    const drawsACard = !hands.flat().includes(figure);
    return left.length && left.length * 10 + movesToReach(left, figure) + (drawsACard ? 2 : 0);
  }
  const moves = legalMoves(sticks);
  const costs = moves.map(costOf);
  return moves[costs.indexOf(Math.min(...costs))];
}

/** The same, from the views of all who play. */
export function quickestMoveAmong(players) {
  const hands = players.map(({ you, game }) => game.hands.find(({ member }) => member === you).cards);
  return quickestMove(players[0].game.sticks, hands);
}

/** Makes a move in the given way, and waits until the page shows the room's answer. */
export async function play(table, way, move = goodMove(table)) {
  const { page, game } = table;
  await expect.poll(() => target(page, move.from).getAttribute("aria-disabled"), { interval: 20 }).toBe("false");
  await way(page, move);
  await expect.poll(() => table.game.turn, { interval: 20 }).toBeGreaterThan(game.turn);
  expect(table.moves.at(-1)).toMatchObject(move);
  await page.locator(".matchstix-figure_stick[data-held=sent]").waitFor({ state: "detached" });
}

/** Where a stick or place is on the screen, once the camera has come to rest. */
export async function pointOf(page, [x, y, direction]) {
  const box = await page.evaluate(async () => {
    const grid = [...document.querySelectorAll(".matchstix-figure_grid")].pop();
    await Promise.allSettled(grid.getAnimations().map(({ finished }) => finished));
    while (document.querySelector(".tap-shield")) await new Promise(requestAnimationFrame);
    return grid.getBoundingClientRect().toJSON();
  });
  return {
    x: box.x + (direction === "h" ? x + 0.5 : x) * box.width,
    y: box.y + (direction === "v" ? y + 0.5 : y) * box.width,
  };
}

export async function byMouseDrag(page, { from, to }) {
  const [start, end] = [await pointOf(page, from), await pointOf(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 4 });
  await page.mouse.up();
}

export async function byClicks(scope, { from, to }) {
  await target(scope, from).click();
  await target(scope, to).click();
}

export async function byTaps(page, { from, to }) {
  await target(page, from).tap();
  await target(page, to).tap();
  await button(page, "Play it").tap();
}

/** Draws a finger through the points. It is stamped as resting `rest` milliseconds on the last before it lifts. */
export async function swipe(page, [first, ...others], rest = 0) {
  const device = await page.context().newCDPSession(page);
  const timestamp = Date.now() / 1000;
  await device.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [first], timestamp });
  for (const point of others) {
    await device.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point], timestamp });
  }
  const end = { type: "touchEnd", touchPoints: [], timestamp: timestamp + rest / 1000 };
  await device.send("Input.dispatchTouchEvent", end);
  await device.detach();
}

export async function byFingerDrag(page, { from, to }) {
  await swipe(page, [await pointOf(page, from), await pointOf(page, to)], 400);
}

/** Presses a key until the focus is on something that fits the selector. */
export async function pressUntil(page, key, selector) {
  for (let presses = 0; presses < 30; presses++) {
    if (await page.evaluate((wanted) => document.activeElement.matches(wanted), selector)) return;
    await page.keyboard.press(key);
  }
  throw new Error(`${key} never led to ${selector}`);
}

export async function byKeys(page, { from, to }) {
  // Or lifting the stick that has just been laid would count as a doubled press.
  await page.keyboard.press("ArrowRight");
  await pressUntil(page, "ArrowRight", `[data-at="${from}"]`);
  await page.keyboard.press("Enter");
  await pressUntil(page, "ArrowDown", `[data-at="${to}"]`);
  await page.keyboard.press("Space");
}
