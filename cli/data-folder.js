import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, realpathSync, rmdirSync } from "node:fs";
import { createServer } from "node:net";
import { join, resolve } from "node:path";

/**
 * Makes sure that rooms can be kept in a folder, by this server alone, and gives its full path.
 * @param {string} path
 */
export async function claimFolder(path) {
  const folder = resolve(path);
  try {
    mkdirSync(folder, { recursive: true });
    rmdirSync(mkdtempSync(join(folder, "probe-")));
  } catch {
    throw new Error(`Matchbox cannot write to ${folder}, so choose another folder with --data.`);
  }
  await lock(folder);
  return folder;
}

/**
 * Two servers on one folder would each play their own copy of a room. The lock is a named socket that the system frees
 * when we die, so a crash never leaves one behind. macOS has no such names, and goes without.
 * @param {string} folder
 */
async function lock(folder) {
  const name = `matchbox-${createHash("sha256").update(realpathSync(folder)).digest("hex")}`;
  const address = { linux: `\0${name}`, win32: `\\\\?\\pipe\\${name}` }[String(process.platform)];
  if (!address) return;
  await once(createServer((socket) => socket.destroy()).listen(address), "listening").catch((error) => {
    if (error.code !== "EADDRINUSE") return;
    throw new Error(`Another Matchbox is already using ${folder}, so stop it or choose another folder with --data.`);
  });
}
