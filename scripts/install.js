import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/**
 * Runs `npm ci` in `folder`, unless what is installed there already came from its lockfile.
 * @param {string} folder
 */
export function installIfNeeded(folder, env = process.env) {
  const stamp = stampIn(folder);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === lockfileHash(folder)) return;
  // An npm that calls this hands its own flags down, and `install --global` or `pack --dry-run` must not reach here.
  const flags = ["--include=dev", "--no-audit", "--no-fund", "--no-global", "--no-dry-run", "--prefix", "."];
  const { status } = spawnSync("npm", ["ci", ...flags], {
    cwd: folder,
    env: { ...env, MATCHBOX_INSTALLING: "true" },
    stdio: ["ignore", process.stderr, "inherit"],
    shell: process.platform === "win32",
  });
  if (status !== 0) process.exit(status ?? 1);
  markInstalled(folder);
}

/** @param {string} folder */
export function markInstalled(folder) {
  writeFileSync(stampIn(folder), lockfileHash(folder));
}

/** @param {string} folder */
function stampIn(folder) {
  return join(folder, "node_modules", ".lockfile-hash");
}

/** @param {string} folder */
function lockfileHash(folder) {
  return createHash("sha256")
    .update(readFileSync(join(folder, "package-lock.json")))
    .digest("hex");
}
