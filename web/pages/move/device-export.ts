// What a person takes from one device to another, as a link or a file. See docs/replay-links.md.

import * as v from "valibot";
import {
  describe,
  mergeThings,
  pack,
  readThings,
  type Things,
  type Unpacked,
  unpack,
  VERSION,
} from "../../kept/things.ts";
import { type LinkFault, type LinkFormat, LONGEST_SHARED, readFragment, writeFragment } from "../../links/fragment.ts";

const FORMAT: LinkFormat = { version: VERSION };

/** In bytes. */
export const LARGEST_FILE = 50_000_000;

export type Fault = Exclude<LinkFault, "not-a-game"> | "not-ours" | "damaged";

export type ReadResult = Unpacked | { fault: Fault };

/** A link's fragment, or `null` if the device has more than a link can carry. */
export async function writeLink(): Promise<string | null> {
  const parts = await pack(await readThings("link"), "link");
  // Spelling is slow, and never makes the text under a quarter as long.
  const fragment = JSON.stringify(parts).length / 4 <= LONGEST_SHARED && writeFragment(parts, FORMAT);
  return fragment && fragment.length <= LONGEST_SHARED ? fragment : null;
}

export async function writeFile(): Promise<string> {
  return JSON.stringify({ matchbox: "move", version: VERSION, parts: await pack(await readThings("file"), "file") });
}

/** Takes a fragment, or any text that has the whole link in it. */
export function readLink(text: string): ReadResult {
  const read = readFragment(text.replace(/^.*?\/move\/?#/s, "").replace(/\s/g, ""), FORMAT);
  if (!("fault" in read)) return unpack(read.version, read.content);
  return { fault: read.fault === "not-a-game" ? "not-ours" : read.fault };
}

const fileSchema = v.object({ matchbox: v.literal("move"), version: v.number(), parts: v.optional(v.unknown()) });

export async function readFile(file: Blob): Promise<ReadResult> {
  if (file.size > LARGEST_FILE) return { fault: "too-large" };
  let text = "";
  try {
    text = await file.text();
    const content = v.safeParse(fileSchema, JSON.parse(text));
    return content.success ? unpack(content.output.version, content.output.parts) : { fault: "not-ours" };
  } catch {
    if (text.includes("/move#")) return readLink(text);
    return { fault: /"matchbox"/.test(text) ? "damaged" : "not-ours" };
  }
}

/** Lines that say what this device has to move. */
export async function describeOwn(): Promise<string[]> {
  return describe(new Map(), await readThings("file"));
}

/** Lines that say what adding these things would change on this device. */
export async function preview(things: Things): Promise<string[]> {
  const own = await readThings("file");
  return describe(own, mergeThings(own, things));
}
