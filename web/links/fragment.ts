// The part of a link after the "#": a version, a length, a checksum, and JSON. See docs/replay-links.md.

import { fromLetters, toLetters } from "./letters.ts";

/** Each kind of link has a version of its own, and may have its own way to write text in letters and digits. */
export interface LinkFormat {
  version: number;
  write?(text: string): string;
  read?(letters: string): string;
}

const REPLAY: LinkFormat = { version: 2 };

/** The longest fragment that is read, in characters. The longest game that a room allows fits. */
export const LONGEST_FRAGMENT = 1_500_000;

/** The longest fragment that is offered for sharing, where there is another way. Few apps carry a longer message whole. */
export const LONGEST_SHARED = 30_000;

/** Some chat apps stop taking text for a link after a few hundred letters without a break. */
const GROUPS = /.{1,100}/g;

export type LinkFault = "empty" | "too-large" | "newer" | "cut-short" | "altered" | "not-a-game";

export function writeFragment(content: unknown, { version, write = toLetters }: LinkFormat = REPLAY): string {
  const body = write(JSON.stringify(content));
  return [version, body.length, checksum(body), ...(body.match(GROUPS) ?? [])].join("-");
}

export function readFragment(
  fragment: string,
  format = REPLAY,
): { version: number; content: unknown } | { fault: LinkFault } {
  if (fragment === "") return { fault: "empty" };
  if (fragment.length > LONGEST_FRAGMENT) return { fault: "too-large" };

  // A sentence or a chat app may have stuck anything to the end, letters too. The length says where the body stops.
  const [version = "", length = "", sum, ...groups] = fragment.replace(/[^A-Za-z0-9-].*/s, "").split("-");
  if (!/^[1-9]\d?$/.test(version)) return { fault: "altered" };
  if (Number(version) > format.version) return { fault: "newer" };

  const body = groups.join("").slice(0, Number(length));
  if (sum === undefined || body.length < Number(length)) return { fault: "cut-short" };
  if (String(body.length) !== length || checksum(body) !== sum) return { fault: "altered" };
  try {
    return { version: Number(version), content: JSON.parse((format.read ?? fromLetters)(body)) };
  } catch {
    return { fault: "not-a-game" };
  }
}

/** 32-bit FNV-1a, in base 36. It catches accidents; the rules catch a forged game that could not have been played. */
export function checksum(body: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < body.length; at++) hash = Math.imul(hash ^ body.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}
