// A deck's link holds the whole deck, deflated, since a chat takes only so many letters. See docs/replay-links.md.

import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { deckIdSchema, playableDeck } from "../../src/games/deck-checks.ts";
import { type LinkFault, type LinkFormat, LONGEST_SHARED, readFragment, writeFragment } from "../links/fragment.ts";
import { fromLetters, toLetters } from "../links/letters.ts";
import { type DeckRevision, identified } from "./revision.ts";

/** The most JSON that a link may unpack to, in characters. */
const LARGEST = 250_000;

const FORMAT: LinkFormat = {
  version: 2,
  write: (text) => toLetters(btoa(strFromU8(deflateSync(strToU8(text), { level: 9 }), true)).replace(/=/g, "")),
  read: (letters) => inflate(strToU8(atob(fromLetters(letters)), true)),
};

/** Version 1 has only the title and the pairs. */
const contentSchema = v.tuple([
  v.unknown(),
  v.unknown(),
  v.optional(deckIdSchema),
  v.optional(deckIdSchema),
  v.optional(v.object({ languages: v.optional(v.unknown()), lessons: v.optional(v.unknown()) })),
]);

function contentOf({ id, revision, deck: { title, pairs, languages, lessons } }: DeckRevision): unknown[] {
  return [title, pairs, id, revision, { languages, lessons }];
}

export function encodeDeck(shared: DeckRevision): string {
  return writeFragment(contentOf(shared), FORMAT);
}

/** The deck's fragment, or `null` if it is too long to be sent, or has artwork. */
export function linkOf(shared: DeckRevision): string | null {
  if (shared.deck.artwork) return null;
  const fragment = JSON.stringify(contentOf(shared)).length <= LARGEST && encodeDeck(shared);
  return fragment && fragment.length <= LONGEST_SHARED ? fragment : null;
}

export function decodeDeck(fragment: string): DeckRevision | { fault: LinkFault } {
  const read = readFragment(fragment, FORMAT);
  if ("fault" in read) return read;
  const [title, pairs, id, revision, more] = v.is(contentSchema, read.content) ? read.content : [];
  const deck = playableDeck({ title, pairs, languages: more?.languages, lessons: more?.lessons });
  if (!deck) return { fault: "not-a-game" };
  return id && revision ? { id, revision, deck } : identified(deck);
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
