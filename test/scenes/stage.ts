import { clientsOf } from "../support/client.ts";
import { gather } from "./guests.ts";
import { PHONE, TV } from "./sizes.ts";

/**
 * Takes one tour. It calls `visit({name, page, tv})` at each scene, which holds still until that has settled.
 * It fails if a page threw or broke the Content-Security-Policy.
 */
export async function takeTour([tourName, tour], { server, browser, settings = {} }, visit) {
  const cleanUps = [];
  const faults = [];
  const tvs = new Set();

  async function device(viewport) {
    const context = await browser.newContext({ baseURL: server.url, viewport, ...settings });
    cleanUps.push(() => context.close());
    context.setDefaultTimeout(60_000);
    context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    const page = await context.newPage();
    await tapWire(page);
    return page;
  }

  const stage = {
    /** A room of protocol clients. See `gather`. */
    async gather(game, names, bots) {
      const party = await gather(clientsOf(server.url), game, names, bots);
      cleanUps.push(party.disperse);
      return party;
    },
    phone: () => device(PHONE),
    /** A page that is the same person as a protocol client, as a second tab would be. */
    async phoneOf({ room: { code, members }, token, you }) {
      const page = await device(PHONE);
      const identity = { code, token, name: members.find(({ id }) => id === you).name };
      await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
      await page.goto(`/join/${code}`);
      await page.getByRole("button", { name: "Room and players" }).waitFor();
      return page;
    },
    async tv(code = "") {
      const page = await device(TV);
      tvs.add(page);
      await page.goto(`/watch/${code}`);
      return page;
    },
    /** A scene is reached when `cue`, a selector, finds something in view. */
    async show(name, page, cue) {
      await page.locator(cue).filter({ visible: true }).first().waitFor();
      const size = page.viewportSize();
      await page.mouse.move(0, 0);
      await visit({ name: `${tourName}-${name}`, page, tv: tvs.has(page) });
      await page.setViewportSize(size);
    },
  };

  try {
    await tour(stage);
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
  if (faults.length) throw new Error(faults.join("\n"));
}

const wires = new WeakMap();

/** Keeps pages at the first update whose game satisfies `isLast`, until the function that it gives is called. */
export function holdAt(pages, isLast) {
  for (const page of pages) wires.get(page).isLast = isLast;
  return () => {
    for (const page of pages) wires.get(page).release();
  };
}

/** Stops the clock by which a page reckons the server's time, after winding it on by `milliseconds`. */
export function stopClock(page, milliseconds = 0) {
  return page.evaluate((skipped) => {
    const stopped = performance.now() + skipped;
    performance.now = () => stopped;
  }, milliseconds);
}

async function tapWire(page) {
  const wire = { isLast: null, held: null };
  wires.set(page, wire);
  await page.routeWebSocket(/socket/, (socket) => {
    socket.connectToServer().onMessage((text) => {
      if (text === "pong" || /^\{"type":"(done|probe)"/.test(text)) return socket.send(text);
      if (wire.held) {
        wire.held.push(text);
        // A sign of life, or the page would take the silence for a dead connection.
        return socket.send("pong");
      }
      const { game } = JSON.parse(text);
      if (game && wire.isLast?.(game)) wire.held = [];
      socket.send(text);
    });
    wire.release = () => {
      for (const text of wire.held ?? []) socket.send(text);
      wire.isLast = wire.held = null;
    };
  });
}
