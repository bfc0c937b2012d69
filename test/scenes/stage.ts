import { clientsOf } from "../support/client.ts";
import { noteFaults, putAway, takeDevice } from "../support/devices.ts";
import { gather, gatherIn } from "./guests.ts";
import { allowSwitching } from "./languages.ts";
import { hurryAnimations, PHONE, setSizeUnseen, TV } from "./sizes.ts";
import { catchUp, tapWire } from "./wire.ts";
import { activate, find, named, setLanguage, tap } from "./words.ts";

/** Each date has a deal of its own, and so other figures, winners and ties. This one's month takes six rows. */
export const TODAY = new Date(2027, 4, 25, 12);

/**
 * Takes one tour. It calls `visit({name, page, tv, size})` at each scene, which holds still until that has settled.
 * It fails if a page threw or broke the Content-Security-Policy. `language` is each device's, or "made-up" for a server that has that build.
 */
export async function takeTour([tourName, tour], { server, browser, language = "en", unseen = false }, visit) {
  const cleanUps = [];
  const faults = [];
  const tvs = new Set();

  async function device(size) {
    const locale = language === "made-up" ? "en" : language;
    const options = { baseURL: server.url, locale, serviceWorkers: "block", viewport: unseen ? null : size };
    const context = await (unseen ? takeDevice(options, { reuse: true }) : browser.newContext(options));
    setLanguage(context, language);
    const switching = language === "made-up" && (await allowSwitching(context));
    cleanUps.push(async () => {
      if (switching) await switching.dispose();
      await putAway(context);
    });
    context.setDefaultTimeout(60_000);
    noteFaults(context, faults);
    const page = await context.newPage();
    await Promise.all([tapWire(page), unseen && setSizeUnseen(page, size), unseen && hurryAnimations(page)]);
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
    /** A phone on which it is `TODAY`. */
    async datedPhone() {
      const page = await device(PHONE);
      await page.addInitScript(shiftDates, TODAY - Date.now());
      return page;
    },
    /** A page that is the same person as a protocol client, as a second tab would be. */
    async phoneOf({ room: { code, members }, token, you }) {
      const page = await device(PHONE);
      const identity = { code, token, name: members.find(({ id }) => id === you).name };
      await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
      await page.goto(`/join/${code}`);
      await named(page, "button", "Room and players").waitFor();
      return page;
    },
    /** A big screen on which a new room of this game is presented. */
    async presenter(title) {
      const page = await device(TV);
      tvs.add(page);
      await page.goto("/");
      await tap(page.getByRole("region", { name: title }), "Host");
      await activate(page.locator(".present-button"));
      await page.locator(".strip_controls").waitFor();
      const code = page.url().split("/").pop();
      const party = await gatherIn(clientsOf(server.url), code);
      cleanUps.push(party.disperse);
      return { page, ...party };
    },
    async tv(code = "") {
      const page = await device(TV);
      tvs.add(page);
      await page.goto(`/watch/${code}`);
      return page;
    },
    /** A scene is reached when its cue is in view. See `find`. */
    async show(name, page, cue) {
      await catchUp(page);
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

/** Runs in the page. Playwright's clock would also stand in for animation frames, which the checks of layout wait for. */
function shiftDates(milliseconds) {
  const realNow = Date.now;
  Date.now = () => realNow() + milliseconds;
  window.Date = new Proxy(Date, { construct: (Real, parts) => new Real(...(parts.length ? parts : [Date.now()])) });
}

/** Takes a tour unseen, and gathers what `check(scene, note)` notes at its scenes, by `note(when, faults)`. */
export async function faultsOfTour(tour, party, check) {
  const faults = [];
  let checked = false;
  await takeTour(tour, { ...party, unseen: true }, async (scene) => {
    await check(scene, (when, found) => faults.push(...found.map((fault) => `${scene.name} ${when}: ${fault}`)));
    checked = true;
  }).catch((error) => faults.push(`The tour broke off: ${error.stack}`));
  return checked ? faults : ["The tour reached no scene.", ...faults];
}
