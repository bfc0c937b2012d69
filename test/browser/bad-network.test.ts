import { expect, onTestFinished, test } from "vitest";
import { seeded } from "../../src/games/random.ts";
import { startProxy } from "../support/proxy.ts";
import { windUntil } from "../support/server.ts";
import { card, cardLabels, playMatchMaker } from "./support/match-maker.ts";
import { joinRoom, scores, sees } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const offlineNotice = (page) => page.getByText("You are offline. Reconnecting");
const faceUp = async (page) => (await cardLabels(page)).filter((label) => !/face down|empty/.test(label));
const flippedCards = (client) => client.events.map((event) => event.card);

/** Ben plays alone on a phone behind the proxy, with no clock. The host sits out, and hears what the room really does. */
async function benBehindProxy() {
  const proxy = await startProxy(party.server.port);
  const host = await party.clients.host();
  const pings = setInterval(() => host.socket.send("ping"), 10_000);
  onTestFinished(async () => {
    clearInterval(pings);
    host.socket.close();
    await proxy.stop();
  });
  const ben = await joinRoom(await party.device({ ...PHONE, baseURL: proxy.url }), host.room.code, "Ben");
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy", clock: "off" } });
  await scores(ben).waitFor();
  return { proxy, host, ben };
}

/** On the card itself, as a finger would: a notice that lies over the board must not be all that stops a tap. */
const tapCard = (page, place) => card(page, place).dispatchEvent("click");

async function flipAndSee(page, place) {
  await card(page, place).click();
  await expect.poll(() => faceUp(page)).toContainEqual(expect.stringContaining(place));
}

test("over a slow and uneven line pairs are found, on one connection, and a double tap is one flip", async () => {
  const { proxy, host, ben } = await benBehindProxy();
  let reconnections = 0;
  ben.on("websocket", () => reconnections++);
  const random = seeded(1);
  proxy.delay(() => 30 + 120 * random());

  await card(ben, "A1").dblclick({ force: true });
  await expect.poll(() => faceUp(ben)).toHaveLength(1);
  await card(ben, "B1").click();
  await host.until(() => host.events.length >= 2);
  expect(flippedCards(host)).toEqual([0, 1]);

  await playMatchMaker([ben], () => host.game.gone.length >= 4);
  await sees(ben.getByRole("log"), "You have 2 pairs.");
  expect(reconnections).toBe(0);
});

test("when the line is cut the page says so, takes no taps, comes back by itself, and never plays them", async () => {
  const { proxy, host, ben } = await benBehindProxy();
  await flipAndSee(ben, "A1");
  const board = await cardLabels(ben);

  proxy.cut();
  await offlineNotice(ben).waitFor();
  for (const place of ["B1", "C1"]) await tapCard(ben, place);
  expect(await ben.locator("[data-look=turning], .match-maker-grid_place[aria-disabled=false]").count()).toBe(0);
  await windUntil(party.server, host, () => host.game.status === "paused");

  proxy.restore();
  await offlineNotice(ben).waitFor({ state: "hidden" });
  expect(await cardLabels(ben)).toEqual(board);
  // Messages keep their order, so a tap that had been saved up would come before this one.
  await card(ben, "D1").click();
  await host.until(() => host.events.length >= 2);
  expect(flippedCards(host)).toEqual([0, 3]);
});

test("when the line swallows everything the page notices, shows no card, and is back before its old socket closes", async () => {
  const { proxy, host, ben } = await benBehindProxy();
  const { members } = host.room;
  const board = await cardLabels(ben);

  proxy.swallow();
  await tapCard(ben, "A1");
  await sees(ben, "You are offline. Reconnecting");
  await party.server.wind(host.room.code, 5000, [members[1].id]);
  await tapCard(ben, "B1");
  expect(await cardLabels(ben)).toEqual(board);
  expect(await ben.locator("[data-look=turning]").count()).toBe(0);

  proxy.restore();
  await offlineNotice(ben).waitFor({ state: "hidden" });
  expect([proxy.sockets().at(0), proxy.sockets().at(-1)]).toEqual(["dead", "live"]);
  await flipAndSee(ben, "C1");

  // A visitor who drops after the old socket has closed shows as away no sooner than Ben would.
  proxy.closeDead();
  const visitor = await party.clients.join(host.room.code, "Visitor");
  visitor.socket.close();
  await windUntil(party.server, host, () =>
    host.room.members.some(({ id, present }) => id === visitor.you && !present),
  );
  expect(host.room.members.slice(0, 2)).toEqual(members);
  expect(host.game.status).toBe("playing");
  expect(host.game.pausedFor).toBeGreaterThan(0);
  expect(flippedCards(host)).toEqual([2]);
});
