// npm runs this before it packs Matchbox or installs it from a git URL, and also after any install in a checkout.
import { existsSync } from "node:fs";
import { handOver } from "../cli/hand-over.js";
import { markInstalled } from "./install.js";

// `npm start` and `npm test` install for themselves, and have no use for the package.
if (!process.env.MATCHBOX_INSTALLING) {
  const npmJustInstalled =
    ["install", "ci"].includes(process.env.npm_command ?? "") && existsSync("node_modules/wrangler");
  if (npmJustInstalled) markInstalled(".");
  // Standard output is left to `npm pack`, which prints the tarball's name there.
  handOver(process.execPath, ["scripts/run.js", "node", "scripts/build-worker.js"], { stdio: ["ignore", 2, 2] });
}
