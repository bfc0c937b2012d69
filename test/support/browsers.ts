import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

const QUIET = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

// The shell is the same engine with no window around it, and opens a page for half the work.
export const findChromium = () =>
  findBrowser("CHROMIUM_PATH", ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]);
export const findFirefox = () => findBrowser("FIREFOX_PATH", ["firefox-esr", "firefox"]);

export function launchChromium(args = [], options = {}) {
  return chromium.launch({ executablePath: findChromium(), args: [...QUIET, ...args], ...options });
}

/** The browser that `setting` names, or one of `names` on the PATH. The first name is Debian's package. */
function findBrowser(setting, names) {
  const found = () => process.env[setting] || onPath(names);
  if (!found()) installFromDebian(names[0]);
  if (!found())
    throw new Error(`These tests need ${names.join(" or ")}. Install one, or set ${setting} to its executable.`);
  return found();
}

/** The Debian package of each program that WebKit or Orca needs. */
const PACKAGES = {
  WebKitWebDriver: "webkit2gtk-driver",
  Xvfb: "xvfb",
  chromium: "chromium",
  "dbus-daemon": "dbus",
  orca: "orca",
  xdotool: "xdotool",
};

export function findProgram(name) {
  if (!onPath([name])) installFromDebian(PACKAGES[name]);
  const found = onPath([name]);
  if (!found) throw new Error(`This needs ${name} on the PATH. On Debian: sudo apt install ${PACKAGES[name]}`);
  return found;
}

function onPath(names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function installFromDebian(name) {
  const asRoot = process.getuid?.() === 0 ? [] : ["sudo", "-n"];
  for (const task of [["update"], ["install", "-y", "--no-install-recommends", name]]) {
    const [command, ...args] = [...asRoot, "apt-get", "-qq", ...task];
    spawnSync(command, args, {
      stdio: ["ignore", "ignore", "inherit"],
      env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" },
    });
  }
}

/** Debian's package for each language that a bare system has no letters for. "und-zsye" is emoji. */
const FONTS = { ja: "fonts-noto-cjk", hi: "fonts-noto-ui-core", "und-zsye": "fonts-noto-color-emoji" };

/** Or text would be laid out as empty boxes. A system with no `fc-list` comes with its fonts. */
export function findFonts() {
  for (const [language, name] of Object.entries(FONTS)) {
    const isMissing = () => spawnSync("fc-list", [`:lang=${language}`]).stdout?.length === 0;
    if (isMissing()) installFromDebian(name);
    if (isMissing()) throw new Error(`These tests need a font for "${language}", such as ${name}.`);
  }
}
