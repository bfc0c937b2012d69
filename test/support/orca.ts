// Orca, the screen reader of Linux desktops, reading a real window of Chromium. Its debug log tells what it says.
import { execFileSync } from "node:child_process";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { findProgram, launchChromium } from "./browsers.ts";
import { startDesktop } from "./desktop.ts";

/** In milliseconds: a log that has been still for this long means that Orca has nothing left to say. */
const STILL_FOR = 400;

const SETTINGS = `
import sys, orca.debug, orca.settings
orca.debug.debugFile = sys.stdout
orca.debug.debugLevel = orca.debug.LEVEL_INFO
orca.settings.enableKeyEcho = False
`;

/** It calls `hear` with each thing that Orca says, and `log` with every line of its log. */
export async function launchOrca(hear, log) {
  const [orca, xdotool, dbus, chromium] = ["orca", "xdotool", "dbus-daemon", "chromium"].map(findProgram);
  const desktop = await startDesktop();
  const { env } = desktop;
  const bus = ["--session", "--print-address", `--address=unix:dir=${env.HOME}`];
  env.DBUS_SESSION_BUS_ADDRESS = await desktop.serve(dbus, bus);
  // With no voice to start, Orca still logs what it would have said.
  Object.assign(env, { SPEECHD_CMD: "/bin/false", PYTHONUNBUFFERED: "1", ACCESSIBILITY_ENABLED: "1" });
  desktop.writeSetting(".local/share/orca/orca-customizations.py", SETTINGS);

  let loggedAt = 0;
  const lines = createInterface(desktop.run(orca).stdout);
  await new Promise((started, failed) => {
    lines.on("close", () => failed(new Error("Orca did not start. It will not while another is running.")));
    lines.on("line", (line) => {
      loggedAt = Date.now();
      log(line);
      const [, said] = /SPEECH OUTPUT: '(.*?)' ?(?:voice=\w+ ?)?(?:\{.*|None)?$/.exec(line) ?? [];
      if (said?.trim()) started(hear(said.trim()));
    });
  });

  async function listen() {
    do await sleep(STILL_FOR);
    while (Date.now() - loggedAt < STILL_FOR);
  }

  const browser = await launchChromium(["--force-renderer-accessibility"], {
    executablePath: chromium,
    headless: false,
    env,
  });
  const page = await browser.newPage({ viewport: null, serviceWorkers: "block" });
  const send = (...args) => execFileSync(xdotool, args, { env });
  // There is no window manager to do it.
  send("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus");

  return {
    page,
    listen,
    /** Keys go through the screen, so that Orca can keep one for itself as it would from a person. */
    press: (key) => listen(send("key", key)),
    type: (text) => listen(send("type", text)),
    close: () => browser.close().finally(desktop.stop),
  };
}
