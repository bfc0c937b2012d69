// Keeps the spare copy level with this device. Every write follows a read and a merge, and the server refuses it if the
// copy has changed since. So neither a second tab, nor a stale one, nor an emptied device can take anything out of it.

import { signal } from "@preact/signals";
import { gunzipSync, gzipSync, strFromU8, strToU8 } from "fflate";
import * as words from "#words/spare-copy";
import { LIMITS } from "../../src/protocol/limits.ts";
import { digest } from "../device/ids.ts";
import { hasSaidYes, pageNotes, setSpareStatus, spareStatus } from "../device/spare-status.ts";
import { showToast } from "../ui/toast.tsx";
import {
  addThings,
  describe,
  mergeThings,
  type Parts,
  pack,
  readThings,
  type Things,
  unpack,
  VERSION,
  withoutLargest,
} from "./things.ts";

const CARRIER = "spare-copy";
/** A copy is read this often even if nothing has changed, which puts off its expiry. */
const CHECK_EVERY = 86_400_000;
const GIVE_UP_AFTER = 60_000;
const FIRST_RETRY = 60_000;
const MOST_CONFLICTS = 5;

/** Whether the last try to update the copy failed. */
export const isBehind = signal(false);

/** Someone may have cleared their cookies and nothing else. A page from the service worker cannot tell. */
let isCookieKnown = pageNotes("cookie");
let queue: Promise<unknown> = Promise.resolve();
let waiting: Promise<void> | null = null;
let retry: { timer?: ReturnType<typeof setTimeout>; after: number } = { after: FIRST_RETRY };

/** One thing at a time, so that a deletion is never overtaken by an update. */
function inTurn<Result>(act: () => Promise<Result>): Promise<Result> {
  const result = queue.then(act);
  queue = result;
  return result;
}

/** Brings the copy and the device level, if their owner said yes. After a failure it tries again, ever less often. */
export function updateSpareCopy(): Promise<void> {
  waiting ??= inTurn(async () => {
    waiting = null;
    clearTimeout(retry.timer);
    isBehind.value = await bringLevel().then(
      () => false,
      () => true,
    );
    retry = isBehind.value
      ? { timer: setTimeout(updateSpareCopy, retry.after), after: Math.min(2 * retry.after, CHECK_EVERY) }
      : { after: FIRST_RETRY };
  });
  return waiting;
}

/** Returns whether the server has deleted it. */
export function deleteSpareCopy(): Promise<boolean> {
  return inTurn(async () => {
    const response = await request("DELETE").catch(() => null);
    if (response?.ok) setSpareStatus({ stage: "declined" });
    return Boolean(response?.ok);
  });
}

async function bringLevel(): Promise<void> {
  if (!hasSaidYes() || (await isLevel())) return;
  const isNew = spareStatus().stage === "wanted";
  if (isNew && (await request("POST")).status === 403) return setSpareStatus({ stage: "declined" });
  for (let conflicts = 0; conflicts < MOST_CONFLICTS; conflicts++) {
    const copy = await request("GET");
    if (!hasSaidYes()) return;
    // The cookie was refused, or the copy is gone and another needs another yes.
    if (copy.status === 404) return setSpareStatus({ stage: isNew ? "declined" : "unasked" });
    isCookieKnown = true;
    if (await mergeWith(copy)) return;
  }
  throw new Error("The spare copy keeps changing");
}

async function isLevel(): Promise<boolean> {
  if (!isCookieKnown && navigator.onLine) return false;
  const status = spareStatus();
  if (status.stage !== "kept" || Math.abs(Date.now() - (status.at ?? 0)) > CHECK_EVERY) return false;
  return status.digest === digest(await pack(await readThings(CARRIER), CARRIER));
}

/** Adds the copy to the device, and the device to the copy. Returns false if the copy changed meanwhile. */
async function mergeWith(copy: Response): Promise<boolean> {
  const bytes = new Uint8Array(await copy.arrayBuffer());
  const { version, parts } =
    bytes.length > 0 ? JSON.parse(strFromU8(gunzipSync(bytes))) : { version: VERSION, parts: {} };
  const theirs = unpack(version, parts);
  if ("fault" in theirs) throw new Error(`The spare copy is ${theirs.fault}, and so is left as it is`);

  const isRestored = await restore(theirs.things);
  const own = await readThings(CARRIER);
  const next = await fitted(mergeThings(own, theirs.things), theirs.unknownParts);
  if (next.isPartial && !isRestored) throw new Error("What does not fit in the spare copy would be nowhere");
  if (JSON.stringify(next.parts) !== JSON.stringify(parts) && !pageNotes("off")) {
    const headers = { "If-Match": copy.headers.get("ETag") ?? "" };
    if (!(await request("PUT", { headers, body: next.bytes })).ok) return false;
  }
  if (!isRestored) throw new Error("This browser could not keep all of the spare copy");

  const before = spareStatus();
  if (next.isPartial && !(before.stage === "kept" && before.isPartial)) showToast(words.partial);
  const level = { at: Date.now(), digest: digest(await pack(own, CARRIER)), isPartial: next.isPartial };
  if (hasSaidYes()) setSpareStatus({ stage: "kept", ...level });
  return true;
}

/** Returns whether all was saved. */
async function restore(things: Things): Promise<boolean> {
  const before = await readThings(CARRIER);
  const isSaved = await addThings(things);
  if (describe(before, await readThings(CARRIER)).length > 0) {
    // Pages already follow what other tabs write.
    dispatchEvent(new Event("storage"));
    showToast(isSaved ? words.restored : words.restoredInPart);
  }
  return isSaved;
}

/** As much as a copy can hold, with the parts that only a later release knows passed on as they were. */
async function fitted(all: Things, unknownParts: Parts) {
  let longestText = Infinity;
  for (let things: Things | null = all; things; things = withoutLargest(things)) {
    const parts = { ...(await pack(things, CARRIER)), ...unknownParts };
    const text = JSON.stringify({ version: VERSION, parts });
    // Compressing is the slow step, so it is tried again only once the text is short enough to have a chance.
    if (text.length > longestText) continue;
    const bytes = gzipSync(strToU8(text));
    if (bytes.length <= LIMITS.spareCopyBytes) return { parts, bytes, isPartial: things !== all };
    longestText = (text.length * LIMITS.spareCopyBytes) / bytes.length;
  }
  throw new Error("Nothing fits in the spare copy");
}

/** The statuses, besides success, that a caller acts on. Any other throws. */
const REFUSALS = { POST: [403], GET: [404], PUT: [404, 412], DELETE: [] as number[] };

async function request(method: keyof typeof REFUSALS, init?: RequestInit): Promise<Response> {
  const abort = new AbortController();
  setTimeout(() => abort.abort(), GIVE_UP_AFTER);
  const response = await fetch("/api/spare-copy", { ...init, method, signal: abort.signal });
  if (response.ok || REFUSALS[method].includes(response.status)) return response;
  throw new Error(`The server answered ${response.status}`);
}
