import { onTestFinished } from "vitest";
import { gather } from "../../scenes/guests.ts";
import { card } from "./match-maker.ts";
import { joinRoom } from "./pages.ts";
import { PHONE } from "./party.ts";

/**
 * A fresh Match Maker board, with Sam on a page and Ada on a bare socket, of whom only `player` gets a seat.
 * `wire` taps Sam's real connection.
 */
export async function dealTo(party, player, level, settings = {}) {
  const { host: ada, code, deal, disperse } = await gather(party.clients, "match-maker", ["Ada"]);
  onTestFinished(disperse);
  const page = await party.device({ viewport: PHONE.viewport, ...settings });
  const wire = await tapWire(page);
  await joinRoom(page, code, "Sam");
  await ada.until(({ room }) => room.members.length === 2);
  await ada.do({ type: "sit-out", member: ada.room.members.find(({ name }) => name !== player).id, out: true });
  await deal({ level, clock: "off" });
  // A board that has just come takes no tap, and a trial waits until it does.
  await card(page, "A1").hover({ trial: true });
  return { page, ada, wire };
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
