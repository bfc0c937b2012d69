import * as v from "valibot";
import * as words from "#words/move-parts";
import type { Deck } from "../../../../src/games/deck.ts";
import { playableDeck } from "../../../../src/games/deck-checks.ts";
import { changeDecks, keyOfDeck, savedDecks } from "../../../device/decks.ts";
import { changedKeys, type Part } from "./part.ts";

const MOST = 1000;

const byKey = (list: Deck[]) => Object.fromEntries(list.map((deck) => [keyOfDeck(deck), deck]));

/** Two decks with one title are both kept, unless they read the same. */
export const decks: Part<Record<string, Deck>> = {
  read: () => byKey(savedDecks()),
  write(all) {
    const kept = decks.read();
    return changeDecks(Object.values(all).filter((deck) => !(keyOfDeck(deck) in kept)));
  },
  pack: (all) => Object.values(all),
  schema: v.pipe(
    v.array(v.pipe(v.unknown(), v.transform(playableDeck), v.custom<Deck>(Boolean))),
    v.maxLength(MOST),
    v.transform(byKey),
  ),
  merge: (one, other) => ({ ...one, ...other }),
  describe(before, after) {
    const count = changedKeys(before, after).length;
    return count > 0 ? [words.decks({ count })] : [];
  },
};
