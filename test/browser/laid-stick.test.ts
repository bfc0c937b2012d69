// Matchstix with a clock: what happens to a move that is half made, and what must stay in view meanwhile.
import { expect, onTestFinished, test } from "vitest";
import { legalMoves } from "../../src/games/matchstix/moves.ts";
import { startProxy } from "../support/proxy.ts";
import { deal, savedRoom, setHidden, viewOf } from "./support/device.ts";
import { overhear, target } from "./support/matchstix.ts";
import { button, choose, joinRoom, sees, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty();

async function lay(page, { from, to }) {
  await target(page, from).tap();
  await target(page, to).tap();
  await button(page, "Play it").waitFor();
}

test("in a room, the clock plays the laid stick though the line has died, and not one that was put back", async () => {
  const proxy = await startProxy(party.server.port);
  onTestFinished(proxy.stop);
  const host = await party.clients.host("matchstix");
  const sam = overhear(await party.device({ ...PHONE, baseURL: proxy.url }));
  const { page } = sam;
  await joinRoom(page, host.room.code, "Sam");
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { version: "standard", clock: 30, youngest: sam.you } });
  const movesOfSam = () => host.events.filter(({ type, member }) => type === "moved" && member === sam.you);
  /** Does something on the page, and waits for the room to confirm the message that it sends. */
  async function heard(act) {
    const { ref = 0 } = sam;
    await act();
    await expect.poll(() => sam.ref).toBeGreaterThan(ref);
  }

  await heard(() => lay(page, legalMoves(host.game.sticks)[0]));
  const lastLift = () => host.messages.findLast(({ type }) => type === "lifted")?.piece;
  await expect.poll(lastLift).toBe(host.game.sticks.indexOf(legalMoves(host.game.sticks)[0].from));
  await heard(() => tap(page, "Put back"));
  await expect.poll(lastLift).toBeNull();
  await party.server.wind(host.room.code, 30_000);
  await host.until(({ game }) => game.active === host.you);
  await host.do({ type: "move", turn: host.game.turn, move: legalMoves(host.game.sticks)[0] });

  const move = legalMoves(host.game.sticks)[0];
  await sees(page.locator("h1"), "Your turn");
  await heard(() => lay(page, move));
  proxy.swallow();
  await party.server.wind(host.room.code, 30_000);
  await expect.poll(movesOfSam).toMatchObject([{ auto: true }, { ...move, auto: false }]);
});

test("on the device, a lesson stops the time, and the clock counts down over the list and plays the laid stick", async () => {
  const page = await party.device();
  await page.clock.install();
  await page.goto("/play/matchstix");
  await choose(page, "30 s");
  await deal(page);

  await tap(page, "Take a quick lesson");
  await expect.poll(async () => (await viewOf(page)).game.status).toBe("paused");
  await page.clock.fastForward(120_000);
  await tap(page, "Close");
  await expect.poll(async () => (await savedRoom(page)).stage.pausedFor).toBeGreaterThanOrEqual(120_000);
  expect((await savedRoom(page)).stage.moves).toBe(0);

  const hint = await button(page, "Hint").boundingBox();
  const move = legalMoves((await viewOf(page)).game.sticks)[0];
  await lay(page, move);
  // A second tap on "Play it", however late, must not spend a hint.
  const playIt = await button(page, "Play it").boundingBox();
  expect(playIt.x + playIt.width).toBeLessThan(hint.x);

  await setHidden(page, true);
  await setHidden(page, false);
  await tap(page, "List the moves");
  const { now } = JSON.parse(await page.evaluate(() => localStorage.getItem("matchbox:game"))).value;
  await page.clock.fastForward((await savedRoom(page)).stage.timer.until - now - 5000);
  const isOnTop = (timer) => {
    const { x, y, width, height } = timer.getBoundingClientRect();
    timer.style.pointerEvents = "auto";
    return document.elementFromPoint(x + width / 2, y + height / 2) === timer;
  };
  await expect.poll(() => page.getByRole("timer").evaluate(isOnTop)).toBe(true);
  await page.clock.fastForward(5000);
  await sees(page, "Your move matched");
  expect((await viewOf(page)).game.sticks).toContainEqual(move.to);
});
