import { LOCALE } from "#words/language";
import type { KeptDeck } from "./store.ts";

const MOMENT = { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;

/** What tells a deck from others with its title, if there are any: a pair that only it has, or else when it was saved. */
export function tellApart({ id, deck, savedAt }: KeptDeck, all: KeptDeck[]): string | undefined {
  const namesakes = all.filter((other) => other.id !== id && other.deck.title === deck.title);
  if (namesakes.length === 0) return undefined;
  const theirs = new Set(namesakes.flatMap((other) => other.deck.pairs.map(String)));
  const own = deck.pairs.find((pair) => !theirs.has(String(pair)));
  if (own && !deck.artwork) return [...new Set(own)].join(" · ");
  return savedAt > 0 ? new Date(savedAt).toLocaleString(LOCALE, MOMENT) : undefined;
}
