// What a room is sent of a deck: the chosen lessons, and no more of them than it takes.
import * as words from "#words/deck-lessons";
import { DECK_LIMITS, type Deck } from "../../src/games/deck.ts";
import { type LessonPairs, lessonsOf } from "../../src/games/lessons.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { tabStore } from "../device/storage.ts";
import { historyOf, progressOf } from "./progress.ts";
import { identified } from "./revision.ts";
import { claimBests } from "./version-1.ts";

export interface WholeDeck {
  id: string;
  deck: Deck;
}

/** A deck with no lessons of its own is played whole, unless it is longer than this. */
const PLAYED_WHOLE = 100;
/** A room names only a few lessons. */
const MOST_NAMED = 4;
/** In bytes: what a message needs for the title and those names, and for each pair's history. */
const SET_ASIDE = { forNames: 8192, forHistory: 12 };
const WHOLE_KEY = "whole-deck";

/** The deck as a room is told it, with the id that its bests and its progress go by. */
export function forTable(whole: WholeDeck, chosen = chosenLessons(whole)): Deck {
  const { id, deck } = whole;
  // Version 1 also kept bests for decks that it did not keep: the examples, and those played from a link.
  if (identified(deck).id === id) claimBests([deck]);
  // A deck from a link is kept nowhere else, and its host may want another lesson of it.
  tabStore.write(WHOLE_KEY, { id, deck: { ...deck, artwork: undefined } });

  const all = namedLessons(deck);
  const lessons = all.filter((_, place) => chosen.includes(place));
  const wanted = lessons.flatMap(({ pairs }) => pairs);
  const pairs = thoseThatFit({ id, title: deck.title, pairs: wanted });
  const isNamed = lessons.length < all.length && lessons.length <= MOST_NAMED && pairs.length === wanted.length;
  return {
    id,
    title: deck.title,
    pairs,
    ...(deck.languages && { languages: deck.languages }),
    ...(deck.subjects && { subjects: deck.subjects }),
    ...(isNamed && { lessons: lessons.map(({ name, pairs }) => ({ name, pairs: pairs.length })) }),
  };
}

/** The deck that this tab last gave to a table, if it is this one. */
export function lastForTable(id: string): WholeDeck | undefined {
  const whole = tabStore.read(WHOLE_KEY) as WholeDeck | undefined;
  return whole?.id === id ? whole : undefined;
}

export function namedLessons(deck: Deck): LessonPairs[] {
  return lessonsOf(deck).map(({ name, pairs }, place) => ({ name: name || words.part({ place: place + 1 }), pairs }));
}

/** Those that were last chosen on this device, or else the first. */
export function chosenLessons({ id, deck }: WholeDeck): number[] {
  const places = [...lessonsOf(deck).keys()];
  const [, remembered] = progressOf(id).lessons;
  const chosen = places.filter((place) => remembered.includes(place));
  if (chosen.length > 0) return withEnoughPairs(deck, chosen);
  return !deck.lessons && deck.pairs.length <= PLAYED_WHOLE ? places : withEnoughPairs(deck, [0]);
}

/** A lesson of a word or two is no game, so those nearest after it, or else before it, are added. */
export function withEnoughPairs(deck: Deck, chosen: number[]): number[] {
  const sizes = lessonsOf(deck).map(({ pairs }) => pairs.length);
  const [places, first = 0] = [[...sizes.keys()], chosen[0]];
  const enough = new Set(chosen);
  let pairs = chosen.reduce((sum, place) => sum + (sizes[place] ?? 0), 0);
  for (const place of [...places.slice(first), ...places.slice(0, first).reverse()]) {
    if (pairs >= DECK_LIMITS.leastPairs) break;
    if (!enough.has(place)) pairs += sizes[place] ?? 0;
    enough.add(place);
  }
  return places.filter((place) => enough.has(place));
}

/** Of more pairs than a room takes, it is sent those that are due first. */
function thoseThatFit(deck: Deck): Deck["pairs"] {
  const history = historyOf(deck);
  const due = [...deck.pairs.keys()].sort((one, other) => Number(history[one]) - Number(history[other]));
  const encoder = new TextEncoder();
  let bytes = SET_ASIDE.forNames;
  const fitting = due.slice(0, DECK_LIMITS.mostPairsInRoom).filter((place) => {
    bytes += encoder.encode(JSON.stringify(deck.pairs[place])).length + 1 + SET_ASIDE.forHistory;
    return bytes <= LIMITS.deckBytes;
  });
  const sent = new Set(fitting);
  return deck.pairs.filter((_, place) => sent.has(place));
}
