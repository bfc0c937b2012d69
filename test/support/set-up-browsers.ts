import { findChromium, findFirefox, findFonts, findProgram } from "./browsers.ts";
import buildForRun from "./build.ts";
import { startServer } from "./server.ts";

/** Once, before any test starts, since two installs cannot run side by side. It also starts the servers that files share. */
export default async function setUpBrowsers(project) {
  findChromium();
  findFirefox();
  findFonts();
  if (process.platform === "linux") for (const name of ["WebKitWebDriver", "Xvfb"]) findProgram(name);
  else console.warn("WebKit's tests are skipped: its driver runs only on Linux.");

  // The root's own set-up comes only after this.
  await buildForRun(project);
  const [server, briskServer] = await Promise.all([startServer(), startServer({ brisk: true })]);
  project.provide("server", server.url);
  project.provide("briskServer", briskServer.url);
  return () => Promise.all([server.stop(), briskServer.stop()]);
}
