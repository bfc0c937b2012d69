// Devices for tests, in one Chromium. Starting a device's process costs more than most tests do with it, so a plain
// device is wiped after its test, and handed to a later one.
import { devToolsOf, leaveUnpainted, SMALL_WINDOW } from "../scenes/sizes.ts";
import { launchChromium } from "./browsers.ts";

const FLAGS = [
  // A test's page is gone before the best compiler repays its work, and nobody hears its sound.
  "--js-flags=--no-opt --single-threaded --min-semi-space-size=16",
  "--disable-audio-output",
  "--audio-buffer-size=8192",
  // Fewer processes to start, and to pass messages between.
  "--renderer-process-limit=1",
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2",
  "--disable-features=SpareRendererForSitePerProcess,RenderDocument,BackgroundResourceFetch,AudioServiceOutOfProcess,PaintHolding,HttpsUpgrades",
  SMALL_WINDOW,
  // A name for plain HTTP, as on a LAN.
  "--host-resolver-rules=MAP matchbox.test 127.0.0.1",
  "--no-proxy-server",
];

let launched = null;

/** It lasts as long as this process. */
export function theBrowser() {
  launched ??= launchChromium(FLAGS);
  return launched;
}

/** Wiped contexts, each with the options that it was made with. */
const spares = [];
/** A context's tab that no test sees, and that keeps its process running. */
const keepers = new WeakMap();

/**
 * A context with empty storage, whose pages are laid out but not painted. `options` are Playwright's. With `reuse`, it
 * may come from an earlier test, and then has the site in its cache. `putAway` ends it. It has no audio without `sound`.
 */
export async function takeDevice({ sound, ...options }, { reuse = false } = {}) {
  const kind = JSON.stringify([options, sound]);
  const index = reuse ? spares.findIndex((spare) => spare.kind === kind) : -1;
  if (index >= 0) return spares.splice(index, 1)[0].context;

  // A service worker would fetch the whole app.
  const context = await (await theBrowser()).newContext({ serviceWorkers: "block", ...options });
  await leaveUnpainted(context);
  // Or a thread would mix silence for as long as the page is open.
  if (!sound) await context.addInitScript(() => delete window.AudioContext);
  if (reuse) {
    const keeper = await context.newPage();
    await keeper.goto("/api/health");
    keepers.set(context, { keeper, kind });
  }
  return context;
}

export async function putAway(context) {
  const { keeper, kind } = keepers.get(context) ?? {};
  // Playwright's clock cannot be taken out again.
  const hasRealClock = await keeper?.evaluate(() => `${Date.now}`.includes("native code")).catch(() => false);
  if (!hasRealClock) return context.close();

  await Promise.all(context.pages().map((page) => page !== keeper && page.close()));
  context.removeAllListeners("weberror").removeAllListeners("console");
  await Promise.all([context.setOffline(false), context.clearCookies(), context.clearPermissions()]);
  const { origin } = new URL(keeper.url());
  await (await devToolsOf(keeper)).send("Storage.clearDataForOrigin", {
    origin,
    storageTypes: "local_storage,indexeddb",
  });
  return spares.push({ context, kind });
}

/** Adds to `faults` whatever the context's pages throw, and each breach of the Content-Security-Policy. */
export function noteFaults(context, faults) {
  context.on("weberror", (thrown) => faults.push(thrown.error().stack));
  context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && faults.push(line.text()));
}
