import { findChromium, findFirefox, findFonts } from "./browsers.ts";

/** Once, before any test starts, since two installs cannot run side by side. */
export default function installBrowsers() {
  findChromium();
  findFirefox();
  findFonts();
}
