import { CLOSE } from "../../../src/protocol/close-codes.ts";
import { GRACE } from "../../../src/room/attendance/presence.ts";
import { longNames } from "../guests.ts";
import { holdAt } from "../wire.ts";
import { showDialog } from "./match-maker.ts";

/** What befalls a room, on the host's phone, a phone that only watches, and the TV. */
export async function news({ gather, phone, phoneOf, tv, show, wind }) {
  const party = await gather("match-maker", longNames(5));
  const { code, host, people, deal, passTurnTo } = party;
  const [page, watcher, screen] = [await phoneOf(host), await phone(), await tv(code)];
  await watcher.goto(`/watch/${code}`);
  await show("watching-lobby", watcher, ".lobby");

  await deal({ level: "easy", clock: "off" });
  await passTurnTo(host);
  await show("watching", watcher, ".game-layout_notes .note");
  await page.locator(".game-layout_yourTurn").waitFor();
  await showDialog(show, "your-turn-in-a-panel", page, "How to play", ".dialog_backToGameBar button");

  for (const one of [page, screen]) await one.evaluate(keepToasts);
  await host.do({ type: "remove", member: people[4].you });
  await show("removal", page, ".toast");
  await show("tv-removal", screen, ".toast");

  await passTurnTo(people[2]);
  const release = await holdAt([watcher, screen], ({ called }) => called?.length > 1);
  for (const sleeper of people.slice(2, 4)) sleeper.socket.close();
  await page.context().setOffline(true);
  await showDialog(show, "leave-offline", page, "Leave", ".dialog .danger");
  await wind(code, GRACE);
  await show("several-called", watcher, ".banner_urgent");
  await show("tv-several-called", screen, ".banner_urgent");
  await release();

  await screen.routeWebSocket(/socket/, (socket) => socket.close({ code: CLOSE.trouble }));
  await screen.reload();
  await show("tv-trouble", screen, "text=having trouble with this room");
}

/** A toast goes after five seconds, and a scene must hold still for longer. */
function keepToasts() {
  const later = setTimeout;
  window.setTimeout = (act, delay, ...rest) => (delay === 5000 ? 0 : later(act, delay, ...rest));
}
