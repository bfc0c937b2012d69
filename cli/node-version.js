// Plain JavaScript with no dependencies: this runs before anything is installed, on whatever Node is there.
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

/** @param {string} version */
function isNewEnough(version) {
  const [major = 0, minor = 0] = version.split(".").map(Number);
  return major > 22 || (major === 22 && minor >= 19);
}

/**
 * The path of a Node that can run workerd's tools: this one, or one that micromamba puts in `folder`.
 * @param {string} folder
 */
export function suitableNode(folder) {
  if (isNewEnough(process.versions.node)) return process.execPath;
  const node = process.platform === "win32" ? join(folder, "node.exe") : join(folder, "bin", "node");
  if (!existsSync(node) && !spawnSync("micromamba", ["--version"]).error) {
    console.error(`Node ${process.versions.node} is too old, so Node 24 is being installed in ${folder}.`);
    spawnSync("micromamba", ["create", "-y", "-q", "-p", folder, "-c", "conda-forge", "nodejs=24"], {
      stdio: ["ignore", "ignore", "inherit"],
    });
  }
  if (existsSync(node)) return node;
  console.error(`Matchbox needs Node 22.19 or later, not ${process.versions.node}: install Node 24 from nodejs.org.`);
  process.exit(1);
}
