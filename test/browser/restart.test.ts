import { expect, test } from "vitest";
import { matchMaker } from "../../src/games/match-maker/index.ts";
import { playMatchMaker } from "./support/match-maker.ts";
import { hostRoom, joinRoom, places, startAndDeal, tap, watchRoom } from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true, ownServer: true });

const offlineNotice = (page) => page.getByText("You are offline. Reconnecting");
const openCard = (page) => page.locator(".match-maker-grid_place[aria-disabled=false]").first();

/** What the server sends to a page from now on, and how often the page is loaded. */
function listenTo(page) {
  const heard = { updates: [], loads: 0 };
  page.on("load", () => heard.loads++);
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => {
      const message = payload === "pong" ? null : JSON.parse(payload);
      if (message?.type === "update") heard.updates.push(message);
    }),
  );
  return heard;
}

test("a game with a bot outlives two kills of the server, with no reload and no shown move lost", async () => {
  const pages = [await party.device(), await party.device(), await party.device(TV)];
  const [ann, ben, tv] = pages;
  const heard = pages.map(listenTo);
  const code = await hostRoom(ann, "Ann");
  await joinRoom(ben, code, "Ben");
  await watchRoom(tv, code);
  await tap(ann, "Add a bot");
  await startAndDeal(ann, "Easy");
  const loads = heard.map((page) => page.loads);
  const gameOnTv = () => heard[2].updates.findLast(({ game }) => game)?.game;
  const bot = heard[0].updates.findLast(({ room }) => room).room.members.find((member) => member.bot).id;

  async function killAndStart() {
    await party.server.kill();
    for (const page of pages) await offlineNotice(page).waitFor();
    await party.server.start();
    for (const page of pages) await offlineNotice(page).waitFor({ state: "hidden" });
  }

  await party.server.hurry(code, false);
  // First in the middle of a person's turn, with one card up.
  await playMatchMaker([ann, ben], async () => gameOnTv()?.status === "showing-miss");
  const next = await Promise.any(
    [ann, ben].map((page) =>
      openCard(page)
        .waitFor()
        .then(() => page),
    ),
  );
  await openCard(next).click();
  await expect.poll(() => gameOnTv().up).toHaveLength(1);
  const boardOnTv = boardOf(gameOnTv());
  await killAndStart();
  const firstBack = heard.map(({ updates }) => updates.findLast((update) => "you" in update));
  expect(boardOf(firstBack.toSorted((one, other) => one.now - other.now)[0].game)).toBe(boardOnTv);

  // Then while the bot is thinking, when only the room's alarm can take the game on.
  await party.server.hurry(code, false);
  await playMatchMaker([ann, ben], async () => gameOnTv().active === bot);
  await killAndStart();

  await playMatchMaker([ann, ben]);
  for (const page of pages) await expect.poll(() => places(page).count()).toBe(3);
  expect(heard.map((page) => page.loads)).toEqual(loads);

  const referee = await party.clients.watch(code);
  await referee.do({ type: "sync", record: true });
  const { record, players } = referee.messages.find(({ type }) => type === "record");
  expect(players.map(({ name }) => name).slice(0, 2)).toEqual(["Ann", "Ben"]);
  const steps = matchMaker.replay(record, referee.room.seats);
  const boards = steps.map(({ state }) => boardOf(matchMaker.view(state, null)));

  for (const { updates } of heard) {
    const seats = updates.filter((update) => "you" in update).map(({ you }) => you);
    expect(seats.length).toBeGreaterThanOrEqual(3);
    expect(new Set(seats).size).toBe(1);
    // Every board that a page was ever sent is in the finished game's record, and in the same order.
    let reached = 0;
    for (const { game } of updates.filter((update) => update.game)) {
      reached = boards.indexOf(boardOf(game), reached);
      expect(reached, boardOf(game)).not.toBe(-1);
    }
    expect(reached).toBe(boards.length - 1);
  }
});

function boardOf({ up, gone, scores, misses }) {
  return JSON.stringify({ up, gone, scores, misses });
}
