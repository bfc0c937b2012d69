// Two servers on one folder would each play their own copy of a room. The locks are SQLite's, which work on every
// system and are freed when their holder dies, so a crash or a power cut leaves none behind.
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { isOpenInRuntime, SQLITE } from "./room-files.js";

/** A command that was stopped a moment ago gets this many milliseconds to be gone. */
const WAIT_FOR_HOLDER = 2000;

/** A database that is garbage-collected is closed, and its lock freed. */
const held = new Set();

const addressFile = (/** @type {string} */ folder) => join(folder, "matchbox-address");

/**
 * Takes a folder for as long as this process lives, or gives the sentence that says who has it.
 * @param {string} folder
 */
export function lockFolder(folder) {
  if (!takeLock(join(folder, "matchbox-lock"))) {
    const where = existsSync(addressFile(folder)) ? `, at ${readFileSync(addressFile(folder), "utf8")}` : "";
    return `Another Matchbox is already using ${folder}${where}, so stop it first, or give this one its own --data and --port.`;
  }
  rmSync(addressFile(folder), { force: true });
  // It is the runtime that writes, and it dies a little later than the command whose lock we now have.
  if (isOpenInRuntime(folder, WAIT_FOR_HOLDER))
    return `An earlier Matchbox is still using ${folder}, so stop it and its workerd, or choose another folder with --data.`;
  return undefined;
}

/**
 * Leaves word for a command that finds the folder taken.
 * @param {string} folder
 * @param {string} address
 */
export function noteAddress(folder, address) {
  writeFileSync(addressFile(folder), address);
}

/**
 * The transaction never ends, so the file stays empty, and nothing in it can be damaged.
 * @param {string} file
 */
function takeLock(file) {
  const database = new DatabaseSync(file, { timeout: WAIT_FOR_HOLDER });
  try {
    database.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    held.add(database);
    return true;
  } catch (error) {
    if (/** @type {{errcode?: number}} */ (error).errcode === SQLITE.busy) return false;
    throw error;
  }
}
