// The folder that rooms are kept in: making sure of it, and saying in one sentence what is wrong with it.
import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { lockFolder } from "./folder-lock.js";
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
 * @param {string | undefined} path With none, it is the user's own data folder.
 */
export function claimFolder(path) {
  const folder = resolve(path ?? defaultFolder());
  // Rooms hold everyone's token and cards, so whatever this process and the runtime create is for this user alone.
  process.umask(0o077);
  try {
    mkdirSync(folder, { recursive: true });
    // A folder that the user named may hold other things, and is left as it is.
    if (!path) chmodSync(folder, 0o700);
  } catch (error) {
    throw new Error((FULL.test(String(error)) ? diskIsFull : cannotWriteTo)(folder));
  }
  // Tidying comes before writing, since it may make the space.
  const trouble = tryLockingAndTidying(folder) ?? tryWriting(folder);
  if (trouble) throw new Error(trouble);
  return folder;
}

/** Where each system keeps a program's data for one user. */
export function defaultFolder(platform = process.platform, env = process.env, home = homedir()) {
  if (platform === "darwin") return join(home, "Library", "Application Support", "Matchbox");
  if (platform === "win32") return join(env.LOCALAPPDATA || join(home, "AppData", "Local"), "Matchbox");
  const { XDG_DATA_HOME = "" } = env;
  return join(isAbsolute(XDG_DATA_HOME) ? XDG_DATA_HOME : join(home, ".local", "share"), "matchbox");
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
function tryLockingAndTidying(folder) {
  try {
    const taken = lockFolder(folder);
    if (taken) return taken;
    const [damaged, ...more] = tidyFiles(folder);
    if (more.length > 0) return dataIsDamaged(folder);
    return damaged && `The file ${damaged} is damaged, so delete it, which loses one room or spare copy at most.`;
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
