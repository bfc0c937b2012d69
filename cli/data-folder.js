// The folder that rooms are kept in: making sure of it, and saying in one sentence what is wrong with it.
import { createHash, randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { tidyFiles } from "./room-files.js";

/** What the runtime and one game need to begin with. */
const SPARE_BYTES = 1024 * 1024;
const QUIET_FOR = 60_000;

// As Node, Node's SQLite and the runtime's SQLite each put it.
const FULL = /ENOSPC|EDQUOT|EFBIG|disk is full|No space left|SQLITE_IOERR_(SHMSIZE|WRITE)/;
const DAMAGED = /SQLITE_(NOTADB|CORRUPT)|EEXIST|ENOTDIR|EISDIR/;
const UNWRITABLE = /EACCES|EPERM|EROFS|readonly database|unable to open database|Permission denied/;

const diskIsFull = (/** @type {string} */ folder) =>
  `The disk that holds ${folder} is full, so free some space or choose another folder with --data.`;
const dataIsDamaged = (/** @type {string} */ folder) =>
  `The data in ${folder} is damaged, so start Matchbox again with that folder moved away, or with another as --data.`;
const someFileIsDamaged = (/** @type {string} */ folder) =>
  `A file in ${folder} is damaged, so start Matchbox again to learn what to remove.`;
const cannotWriteTo = (/** @type {string} */ folder) =>
  `Matchbox cannot write to ${folder}, so choose another folder with --data.`;

/**
 * Makes sure that rooms can be kept in a folder, by this server alone, and gives its full path.
 * @param {string | undefined} path With none, the folder lasts as long as the command.
 */
export async function claimFolder(path) {
  const folder = makeFolder(path);
  await lock(folder);
  // Tidying comes first, since it may make the space.
  const trouble = tryTidying(folder) ?? tryWriting(folder);
  if (trouble) throw new Error(trouble);
  return folder;
}

/**
 * What to tell the host, if an error's text blames the folder or the folder takes no more.
 * @param {string} folder
 * @param {unknown} error
 */
export function troubleWith(folder, error) {
  return sentenceFor(folder, error) ?? tryWriting(folder);
}

/**
 * Prints the runtime's log. While the folder is in trouble every request logs pages, and one sentence stands for them.
 * @param {string} folder
 */
export function runtimeLog(folder) {
  let quietUntil = 0;
  return (/** @type {{message: string}} */ { message }) => {
    if (Date.now() < quietUntil) return;
    const trouble = DAMAGED.test(message) ? someFileIsDamaged(folder) : troubleWith(folder, message);
    if (trouble) quietUntil = Date.now() + QUIET_FOR;
    console.error(trouble ?? message);
  };
}

/** @type {(folder: string, error: unknown) => string | undefined} */
function sentenceFor(folder, error) {
  if (FULL.test(String(error))) return diskIsFull(folder);
  if (DAMAGED.test(String(error))) return dataIsDamaged(folder);
  return UNWRITABLE.test(String(error)) ? cannotWriteTo(folder) : undefined;
}

/** @param {string} folder */
function tryTidying(folder) {
  try {
    const [damaged, ...more] = tidyFiles(folder);
    if (more.length > 0) return dataIsDamaged(folder);
    return damaged && `The file ${damaged} is damaged, so delete it, which loses one room at most.`;
  } catch (error) {
    return troubleWith(folder, error) ?? dataIsDamaged(folder);
  }
}

/** @param {string} folder */
function tryWriting(folder) {
  const probe = join(folder, "matchbox-probe");
  try {
    // Random, since a disk may keep zeros in no space at all.
    writeFileSync(probe, randomBytes(SPARE_BYTES));
    return undefined;
  } catch (error) {
    return sentenceFor(folder, error) ?? cannotWriteTo(folder);
  } finally {
    if (existsSync(probe)) rmSync(probe);
  }
}

/** @param {string | undefined} path */
function makeFolder(path) {
  try {
    if (path) {
      mkdirSync(path, { recursive: true });
      return resolve(path);
    }
    const folder = mkdtempSync(join(tmpdir(), "matchbox-"));
    process.on("exit", () => {
      // Windows refuses while the runtime still has its files open.
      try {
        rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
      } catch {}
    });
    return folder;
  } catch (error) {
    throw new Error((FULL.test(String(error)) ? diskIsFull : cannotWriteTo)(resolve(path ?? tmpdir())));
  }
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
