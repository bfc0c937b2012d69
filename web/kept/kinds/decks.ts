// Every revision of every deck, including those that were removed. See web/decks/store.ts.

import * as v from "valibot";
import * as words from "#words/kinds";
import { type Artwork, hasPhotos } from "../../../src/games/artwork.ts";
import { deckIdSchema } from "../../../src/games/deck-checks.ts";
import { type DeviceDeck, playableSchema } from "../../decks/revision.ts";
import { type DeckRow, deckRowSchema, deckTable } from "../../decks/store.ts";
import { type Carrier, type Entries, type Kind, lowerBy, mapValues, notAList } from "../kind.ts";

const sizeOf = (content: unknown) => JSON.stringify(content).length;

/** The revisions of `rows` that have a deck, and have none in `others`. */
function onlyIn(rows: Entries<DeckRow>, others: Entries<DeckRow> = {}) {
  return Object.entries(rows).flatMap(([revision, row]) =>
    "deck" in row && !("deck" in (others[revision] ?? {})) ? { ...row, revision } : [],
  );
}

const TAKES: Record<Carrier, (deck: DeviceDeck) => boolean> = {
  file: () => true,
  link: (deck) => !deck.artwork,
  "spare-copy": (deck) => !hasPhotos(deck),
};

/** The removals of a deck that is left out go with it. Alone, they would delete the revision that another device has. */
function carriedBy(carrier: Carrier, rows: Entries<DeckRow>): Entries<DeckRow> {
  const leftOut = new Set(onlyIn(rows).flatMap(({ id, deck }) => (TAKES[carrier](deck) ? [] : id)));
  return Object.fromEntries(Object.entries(rows).filter(([, { id }]) => !leftOut.has(id)));
}

/** A spare copy holds nobody's name. Where both meet, `choose` prefers the fuller deck, which is the signed one. */
function unsigned(rows: Entries<DeckRow>): Entries<DeckRow> {
  const withoutArtist = (one: Artwork): Artwork => {
    if (one.kind !== "drawing") return one;
    const { artist: _, ...drawing } = one;
    return drawing;
  };
  return mapValues(rows, (row) =>
    "deck" in row && row.deck.artwork
      ? { ...row, deck: { ...row.deck, artwork: mapValues(row.deck.artwork, withoutArtist) } }
      : row,
  );
}

export const decks: Kind<DeckRow> = {
  carriers: ["file", "link", "spare-copy"],
  read: deckTable.read,
  update: deckTable.update,
  // A removed revision stays removed. Two copies of a deck differ only if a carrier left something out of one.
  choose: lowerBy((row) =>
    "deck" in row ? [1, -sizeOf(row.deck), row.savedAt, JSON.stringify(row)] : [0, 0, 0, row.id],
  ),
  pack: (rows, carrier) => (carrier === "spare-copy" ? unsigned(carriedBy(carrier, rows)) : carriedBy(carrier, rows)),
  schema: v.pipe(notAList, v.record(deckIdSchema, deckRowSchema(playableSchema))),
  describe(before, after) {
    const [added, removed] = [onlyIn(after, before), onlyIn(before, after)];
    const [hadIds, addedIds, removedIds] = [onlyIn(before), added, removed].map(
      (rows) => new Set(rows.map(({ id }) => id)),
    );
    const versions = added.filter(({ id }) => hadIds?.has(id));
    const count = added.length - versions.length;
    return [
      ...(count > 0 ? [words.decks({ count })] : []),
      ...versions.map(({ id, deck }) => (removedIds?.has(id) ? words.deckChanged : words.deckBeside)(deck)),
      ...removed.filter(({ id }) => !addedIds?.has(id)).map(({ deck }) => words.deckDeleted(deck)),
    ];
  },
  withoutLargest(rows) {
    const sized = onlyIn(carriedBy("spare-copy", rows)).map(({ revision, deck }) => ({ revision, size: sizeOf(deck) }));
    const [largest] = sized.sort((one, other) => other.size - one.size);
    return largest ? Object.fromEntries(Object.entries(rows).filter(([key]) => key !== largest.revision)) : null;
  },
};
