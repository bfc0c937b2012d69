import { findChromium, findFirefox, findFonts, findProgram } from "./browsers.ts";

/** Once, before any test starts, since two installs cannot run side by side. */
export default function installBrowsers() {
  findChromium();
  findFirefox();
  findFonts();
  if (process.platform === "linux") for (const name of ["WebKitWebDriver", "Xvfb"]) findProgram(name);
  else console.warn("WebKit's tests are skipped: its driver runs only on Linux.");
}
