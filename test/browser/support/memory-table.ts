import { afterAll, onTestFinished } from "vitest";
import { launchChromium } from "../../support/browsers.ts";
import { clientsOf } from "../../support/client.ts";
import { startServer } from "../../support/server.ts";
import { cardAt } from "./memory-board.ts";

/** A server and a browser for one test file, and a quick way to a freshly dealt Match Maker board. */
export async function openTable() {
  const [server, browser] = await Promise.all([startServer(), launchChromium()]);
  afterAll(() => Promise.all([browser.close(), server.stop()]));

  async function newPage(settings = {}) {
    const page = await browser.newPage({ baseURL: server.url, viewport: { width: 390, height: 844 }, ...settings });
    onTestFinished(() => page.close());
    return page;
  }

  /** Sam on a page and Ada on a bare socket, of whom only `player` gets a seat. `wire` taps Sam's real connection. */
  async function dealTo(player, level, settings = {}) {
    const ada = await clientsOf(server.url).host("match-maker", "Ada");
    const keepAlive = setInterval(() => ada.socket.send("ping"), 20_000);
    onTestFinished(() => clearInterval(keepAlive));
    const page = await newPage(settings);
    const wire = await tapWire(page);
    await page.goto(`/join/${ada.room.code}`);
    await page.getByLabel("Your name").fill("Sam");
    await page.keyboard.press("Enter");
    await ada.until(({ room }) => room.members.length === 2);
    await ada.do({ type: "sit-out", member: ada.room.members.find(({ name }) => name !== player).id, out: true });
    await ada.do({ type: "start" });
    await ada.do({ type: "deal", options: { level, clock: "off" } });
    await cardAt(page, "A1").waitFor();
    return { page, ada, wire };
  }

  return { dealTo, newPage };
}

/** Notes the moves that a page sends, and can hold back the room's messages as a slow network would. */
async function tapWire(page) {
  const wire = { moves: [], holds: () => false, release: null };
  await page.routeWebSocket(/socket/, (socket) => {
    const room = socket.connectToServer();
    const held = [];
    socket.onMessage((text) => {
      if (text.includes('"move"')) wire.moves.push(JSON.parse(text).move.card);
      room.send(text);
    });
    room.onMessage((text) =>
      text !== "pong" && (held.length || wire.holds(text)) ? held.push(text) : socket.send(text),
    );
    wire.release = () => {
      wire.holds = () => false;
      for (const text of held.splice(0)) socket.send(text);
    };
  });
  return wire;
}
