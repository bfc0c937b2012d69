// Games that run in the page. Its clock is the test's to wind on, so no bot is waited for.
import { wholeUpdate } from "../../../src/room/views.ts";
import { playMatchMaker } from "./match-maker.ts";
import { byClicks, quickestMove } from "./matchstix.ts";
import { tap } from "./pages.ts";

export const savedText = (page) => page.evaluate(() => localStorage.getItem("matchbox:game"));
export const savedRoom = async (page) => JSON.parse(await savedText(page)).value.rows.room.room;

export const gameBox = (page, title) => page.getByRole("region", { name: title });

/** Takes one of the ways to play that the home page keeps under "More ways to play". */
export async function takeWay(page, title, name) {
  await page.getByRole("button", { name: "More ways to play" }).click();
  await page.getByRole("region", { name }).getByText(title, { exact: true }).click();
}

/** From the home page to the choices for a game against one bot. */
export async function startAgainstABot(page, title) {
  await takeWay(page, title, "Play with bots");
  await tap(page, "Start");
}

export async function deal(page) {
  await tap(page, "Deal");
  await page.locator("[data-board]").waitFor();
}

export async function viewOf(page) {
  const room = await savedRoom(page);
  const { now, ...update } = wholeUpdate(room, room.members[0].id, room.lastActivity);
  // Opening a room pauses it for the moment before its player is in, so times are given as if without pauses.
  const { pausedFor = 0, ...game } = update.game ?? {};
  return update.game ? { ...update, game: { ...game, deadline: game.deadline && game.deadline - pausedFor } } : update;
}

/** Whether it is your move, after winding past a pause if it was not. */
async function isYourMove(page) {
  const { you, game } = await viewOf(page);
  if (game.status === "playing" && game.active === you) return true;
  await page.clock.fastForward(1600);
  return false;
}

export async function windToYourMove(page) {
  while (!(await isYourMove(page)));
}

export const finishMatchMaker = (page) => playMatchMaker([page], () => isYourMove(page).then(() => false));

export async function quickestMoveOn(page) {
  const { sticks, hands } = (await savedRoom(page)).stage.state;
  return quickestMove(sticks, hands);
}

export async function moveAStick(page) {
  const before = await viewOf(page);
  await byClicks(page, await quickestMoveOn(page));
  while ((await viewOf(page)).game.turn === before.game.turn);
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
