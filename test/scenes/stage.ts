import { clientsOf } from "../support/client.ts";
import { gather } from "./guests.ts";
import { allowSwitching } from "./languages.ts";
import { hurryAnimations, leaveUnpainted, PHONE, resizeUnseen, setPainted, TV } from "./sizes.ts";
import { find, named, setLanguage } from "./words.ts";

/**
 * Takes one tour. It calls `visit({name, page, tv, size})` at each scene, which holds still until that has settled.
 * It fails if a page threw or broke the Content-Security-Policy. `language` is each device's, or "made-up" for a server that has that build.
 */
export async function takeTour([tourName, tour], { server, browser, language = "en", unseen = false }, visit) {
  const cleanUps = [];
  const faults = [];
  const tvs = new Set();

  async function device(size) {
    const viewport = unseen ? null : size;
    const locale = language === "made-up" ? "en" : language;
    // Or each device would fetch the whole app, to keep it.
    const context = await browser.newContext({ baseURL: server.url, viewport, locale, serviceWorkers: "block" });
    setLanguage(context, language);
    if (language === "made-up") await allowSwitching(context);
    cleanUps.push(() => context.close());
    context.setDefaultTimeout(60_000);
    context.on("weberror", (thrown) => faults.push(thrown.error().stack));
    context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
    const page = await context.newPage();
    await tapWire(page);
    if (unseen) {
      await leaveUnpainted(context);
      await resizeUnseen(page, size);
      await hurryAnimations(page);
    }
    return page;
  }

  const stage = {
    /** A room of protocol clients. See `gather`. */
    async gather(game, names, bots) {
      const party = await gather(clientsOf(server.url), game, names, bots);
      cleanUps.push(party.disperse);
      return party;
    },
    wind: server.wind,
    phone: () => device(PHONE),
    /** A page that is the same person as a protocol client, as a second tab would be. */
    async phoneOf({ room: { code, members }, token, you }) {
      const page = await device(PHONE);
      const identity = { code, token, name: members.find(({ id }) => id === you).name };
      await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
      await page.goto(`/join/${code}`);
      await named(page, "button", "Room and players").waitFor();
      return page;
    },
    async tv(code = "") {
      const page = await device(TV);
      tvs.add(page);
      await page.goto(`/watch/${code}`);
      return page;
    },
    /** A scene is reached when its cue is in view. See `find`. */
    async show(name, page, cue) {
      await find(page, cue).filter({ visible: true }).first().waitFor();
      const tv = tvs.has(page);
      await visit({ name: `${tourName}-${name}`, page, tv, size: tv ? TV : PHONE });
    },
  };

  try {
    await tour(stage);
  } finally {
    await Promise.all(cleanUps.map((cleanUp) => cleanUp()));
  }
  if (faults.length) throw new Error(faults.join("\n"));
}

/** Takes a tour unseen, and gathers what `check(scene, note)` notes at its scenes, by `note(when, faults)`. */
export async function faultsOfTour(tour, party, check) {
  const faults = [];
  let checked = false;
  await takeTour(tour, { ...party, unseen: true }, async (scene) => {
    await check(scene, (when, found) => faults.push(...found.map((fault) => `${scene.name} ${when}: ${fault}`)));
    await setPainted(scene.page, false);
    checked = true;
  }).catch((error) => faults.push(`The tour broke off: ${error.stack}`));
  return checked ? faults : ["The tour reached no scene.", ...faults];
}

const wires = new WeakMap();

/** Keeps pages at the first update whose game and room satisfy `isLast`, until the function that it gives is called. */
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
      const { game, room } = JSON.parse(text);
      if (game && wire.isLast?.(game, room)) wire.held = [];
      socket.send(text);
    });
    wire.release = () => {
      for (const text of wire.held ?? []) socket.send(text);
      wire.isLast = wire.held = null;
    };
  });
}
