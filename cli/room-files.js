// The runtime makes an SQLite file for every room or spare copy that is looked up, found or not, and never deletes one.
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { setImmediate as letOthersRun } from "node:timers/promises";

/** The runtime makes this table when an object first stores something, and drops it when the object is cleared. */
const STORED_VALUES = "_cf_KV";
const ALARMS = "metadata.sqlite";
export const SQLITE = { busy: 5, corrupt: 11, notADatabase: 26 };

/**
 * For before the runtime starts: deletes what holds no room, and gives the paths of the files that are damaged.
 * @param {string} folder
 */
export function tidyFiles(folder) {
  // The runtime's own, and worth nothing after a minute. Made afresh, they cannot be damaged.
  for (const counters of ["ratelimit/miniflare-RateLimiterObject", "cache/miniflare-CacheObject"])
    rmSync(join(folder, counters), { recursive: true, force: true });
  return databasesIn(folder).filter((file) => deleteIfEmpty(file) === "damaged");
}

/**
 * For while it runs: deletes the files that hold no room and that the runtime has closed.
 * @param {string} folder
 */
export async function sweepFiles(folder) {
  for (const file of databasesIn(folder)) {
    // A file with a log beside it is open. A sleeping room's is not so much as locked, since it may wake at any time.
    if (!existsSync(`${file}-wal`) && !readFileSync(file).includes(STORED_VALUES)) deleteIfEmpty(file);
    await letOthersRun();
  }
}

/**
 * Whether a runtime still has the folder after a wait. Each keeps the alarms' file open from its start to its death.
 * @param {string} folder
 * @param {number} timeout In milliseconds.
 */
export function isOpenInRuntime(folder, timeout) {
  const alarms = databasesIn(folder).find((file) => basename(file) === ALARMS);
  if (!alarms) return false;
  const database = new DatabaseSync(alarms, { timeout });
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    return false;
  } catch (error) {
    // Tidying meets any other fault again, and names it.
    return /** @type {{errcode?: number}} */ (error).errcode === SQLITE.busy;
  } finally {
    database.close();
  }
}

/** @param {string} folder */
function databasesIn(folder) {
  return ["matchbox-Room", "matchbox-SpareCopy"].flatMap((kind) => {
    const objects = join(folder, "do", kind);
    const names = existsSync(objects) ? readdirSync(objects) : [];
    return names.filter((name) => name.endsWith(".sqlite")).map((name) => join(objects, name));
  });
}

/**
 * It looks and deletes under SQLite's own lock, so no room can be made in the file between the two.
 * @param {string} file
 * @returns {"deleted" | "kept" | "damaged"}
 */
function deleteIfEmpty(file) {
  const database = new DatabaseSync(file);
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
    if (database.prepare("PRAGMA quick_check").get()?.quick_check !== "ok") return "damaged";
    const holdsRoom = database.prepare("SELECT 1 FROM sqlite_master WHERE name = ?").get(STORED_VALUES);
    if (holdsRoom || basename(file) === ALARMS) return "kept";
    // Windows cannot delete a file that SQLite has open.
    if (process.platform === "win32") database.close();
    for (const ending of ["-shm", "-wal", ""]) rmSync(file + ending, { force: true });
    return "deleted";
  } catch (error) {
    const { errcode } = /** @type {{errcode?: number}} */ (error);
    if (errcode === SQLITE.busy) return "kept";
    if (errcode === SQLITE.corrupt || errcode === SQLITE.notADatabase) return "damaged";
    throw error;
  } finally {
    if (database.isOpen) database.close();
  }
}
