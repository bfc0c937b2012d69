// What a person takes from one device to another, as a link or a file. See docs/replay-links.md.

import * as v from "valibot";
import { GAME_IDS } from "../../../src/games/list.ts";
import { type LinkFault, type LinkFormat, readFragment, writeFragment } from "../../links/fragment.ts";
import { bests } from "./parts/bests.ts";
import { decks } from "./parts/decks.ts";
import { notAList, type Part } from "./parts/part.ts";
import { puzzles } from "./parts/puzzles.ts";
import { settings } from "./parts/settings.ts";

/**
 * Everything that is exported. To add a kind of thing, add a part. A page that does not know a part's name says so, and
 * imports the rest.
 */
export const PARTS = new Map<string, Part<unknown>>([
  ...GAME_IDS.map((game): [string, Part<unknown>] => [`puzzles:${game}`, puzzles(game)]),
  ["bests", bests],
  ["decks", decks],
  ["settings", settings],
]);

const FORMAT: LinkFormat = { version: 1 };

/** In bytes. */
export const LARGEST_FILE = 2_000_000;

/** Each part's value, by its name. */
export type DeviceExport = Map<string, unknown>;

export type Fault = Exclude<LinkFault, "not-a-game"> | "not-ours" | "damaged";

export type ReadResult = { exported: DeviceExport; hasUnknownParts: boolean } | { fault: Fault };

function packed(): Record<string, unknown> {
  return Object.fromEntries([...PARTS].map(([name, part]) => [name, part.pack(part.read())]));
}

export function writeLink(): string {
  return writeFragment(packed(), FORMAT);
}

export function writeFile(): string {
  return JSON.stringify({ matchbox: "move", version: FORMAT.version, parts: packed() });
}

/** Takes a fragment, or any text that has the whole link in it. */
export function readLink(text: string): ReadResult {
  const read = readFragment(text.replace(/^.*?\/move\/?#/s, "").replace(/\s/g, ""), FORMAT);
  if (!("fault" in read)) return unpack(read.content);
  return { fault: read.fault === "not-a-game" ? "not-ours" : read.fault };
}

const fileSchema = v.object({ matchbox: v.literal("move"), version: v.number(), parts: v.optional(v.unknown()) });

export async function readFile(file: Blob): Promise<ReadResult> {
  if (file.size > LARGEST_FILE) return { fault: "too-large" };
  let text = "";
  try {
    text = await file.text();
    const content = v.safeParse(fileSchema, JSON.parse(text));
    if (!content.success) return { fault: "not-ours" };
    return content.output.version > FORMAT.version ? { fault: "newer" } : unpack(content.output.parts);
  } catch {
    if (text.includes("/move#")) return readLink(text);
    return { fault: /"matchbox"/.test(text) ? "damaged" : "not-ours" };
  }
}

/** One damaged part refuses the whole export, so that nobody mistakes half of it for all of it. */
function unpack(content: unknown): ReadResult {
  const parts = v.safeParse(v.pipe(notAList, v.record(v.string(), v.unknown())), content);
  if (!parts.success) return { fault: "not-ours" };
  const exported: DeviceExport = new Map();
  for (const [name, part] of PARTS) {
    if (!(name in parts.output)) continue;
    const value = v.safeParse(part.schema, parts.output[name], { abortEarly: true });
    if (!value.success) return { fault: "damaged" };
    exported.set(name, value.output);
  }
  return { exported, hasUnknownParts: Object.keys(parts.output).length > exported.size };
}

function changesFrom(exported: DeviceExport) {
  return [...PARTS].flatMap(([name, part]) => {
    if (!exported.has(name)) return [];
    const before = part.read();
    const after = part.merge(before, exported.get(name));
    return { part, after, lines: part.describe(before, after) };
  });
}

/** Lines that say what `importAll` would add to this device. */
export function preview(exported: DeviceExport): string[] {
  return changesFrom(exported).flatMap(({ lines }) => lines);
}

/** Returns whether everything was saved. It merges afresh, since another tab may have played on since the preview. */
export function importAll(exported: DeviceExport): boolean {
  return changesFrom(exported).every(({ part, after, lines }) => lines.length === 0 || part.write(after));
}
