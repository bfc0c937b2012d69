// A deck's link holds the whole deck, deflated, since a chat has room for only so many letters. See docs/decks.md.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { type LinkFault, type LinkFormat, readFragment, writeFragment } from "./fragment.ts";
import { fromLetters, toLetters } from "./letters.ts";

/** The most JSON that a link may unpack to, in bytes. The largest deck fits. */
const LARGEST = 250_000;

const FORMAT: LinkFormat = {
  version: 1,
  write: (text) => toLetters(btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true)).replace(/=/g, "")),
  read: (letters) => inflate(strToU8(atob(fromLetters(letters)), true)),
};

const contentSchema = v.strictTuple([v.unknown(), v.unknown()]);

export function encodeDeck({ title, pairs }: Deck): string {
  return writeFragment([title, pairs], FORMAT);
}

export function decodeDeck(fragment: string): Deck | { fault: LinkFault } {
  const read = readFragment(fragment, FORMAT);
  if ("fault" in read) return read;
  const [title, pairs] = v.is(contentSchema, read.content) ? read.content : [];
  return playableDeck({ title, pairs }) ?? { fault: "not-a-game" };
}

/** Inflates a little at a time, so that a link which would unpack without end is stopped early. */
function inflate(bytes: Uint8Array): string {
  const decoder = new TextDecoder();
  let text = "";
  const stream = new Inflate((chunk, isLast) => {
    text += decoder.decode(chunk, { stream: !isLast });
    if (text.length > LARGEST) throw new RangeError("No deck is this large");
  });
  for (let at = 0; at < bytes.length; at += 1024) stream.push(bytes.subarray(at, at + 1024), at + 1024 >= bytes.length);
  return text;
}
