// Version 1 had no ids. It kept decks as one list in `deviceStore`, and filed a deck's bests under its title.
// test/web/deck/samples holds what it wrote.

import type { Deck } from "../../src/games/deck.ts";
import { playableDeck } from "../../src/games/deck-checks.ts";
import { gridFor, LEVELS, pairsAt } from "../../src/games/match-maker/board.ts";
import { type Bests, readBests } from "../device/all-bests.ts";
import { saveIfBest } from "../device/bests.ts";
import type { Rows } from "../device/database.ts";
import { deviceStore } from "../device/storage.ts";
import { identified } from "./revision.ts";

const KEY = "decks";
const BY_TITLE = /^match-maker:(\dx\d)(.+)$/;

type Row = { id: string; savedAt: number; deck: Deck };

/** The list has the newest first. */
export function rowsOfList(decks: Deck[]): Rows<Row> {
  return Object.fromEntries(
    decks.map(identified).map(({ id, revision, deck }, place) => [revision, { id, savedAt: -1 - place, deck }]),
  );
}

export const decksOfVersion1 = {
  read(): Rows<Row> {
    const decks = storedList().flatMap((deck) => playableDeck(deck) ?? []);
    claimBests(decks);
    return rowsOfList(decks);
  },
  /** The list is read afresh, since a tab of the old release may have added to it. */
  forget(saved: Rows<unknown>): void {
    const isSaved = (deck: Deck | null) => deck && identified(deck).revision in saved;
    deviceStore.write(
      KEY,
      storedList().filter((deck) => !isSaved(playableDeck(deck))),
    );
  },
};

function storedList(): unknown[] {
  const list = deviceStore.read(KEY);
  return Array.isArray(list) ? list : [];
}

/** The categories that a best by title belongs under: that of each deck which it could have been set with. */
function categoriesById(category: string, decks: Deck[]): string[] {
  const [, size, title] = BY_TITLE.exec(category) ?? [];
  const hasThatSize = ({ pairs }: Deck) =>
    LEVELS.map((level) => gridFor(2 * Math.min(pairs.length, pairsAt(level)))).some(
      ({ columns, rows }) => `${columns}x${rows}` === size,
    );
  const candidates = decks.filter((deck) => deck.title === title && hasThatSize(deck));
  return candidates.map((deck) => `match-maker:${size}#${identified(deck).id}`);
}

export function bestsById(bests: Bests, decks: Deck[]): Bests {
  const entries = Object.entries(bests).flatMap(([category, best]) => {
    const byId = categoriesById(category, decks);
    return (byId.length > 0 ? byId : [category]).map((one) => [one, best]);
  });
  return Object.fromEntries(entries);
}

/** Moves this device's bests from the titles of these decks to their ids. */
export function claimBests(decks: Deck[]): void {
  if (decks.length === 0) return;
  for (const [category, best] of Object.entries(readBests())) {
    const byId = categoriesById(category, decks);
    if (byId.length > 0 && byId.every((one) => saveIfBest(one, best))) deviceStore.write(`best:${category}`, null);
  }
}
