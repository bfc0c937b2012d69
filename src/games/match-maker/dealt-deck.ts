// What a deal keeps of a deck, and tells of it, whichever way up its cards lie.
import { isArtwork } from "../artwork.ts";
import { type Deck, type DeckLabel, labelOf, type Pair } from "../deck.ts";
import { cleanDeck, problemsOf, subjectsOf } from "../deck-checks.ts";
import { lengthOf } from "./face-text.ts";
import type { AboutDeck, DealtDeck, DeckView } from "./types.ts";

/** A face that takes more room than this, in Latin letters, needs more room to be shown large. */
const SHORT_FACE = 40;

function aboutDeck(deck: DeckLabel & Pick<Deck, "languages">): AboutDeck {
  return { ...labelOf(deck), ...(deck.languages && { languages: deck.languages }) };
}

/** Every flip writes it, so it has the word of only one drawing of each pair. */
export function dealtDeck(deck: Deck): DealtDeck {
  const pairs = deck.pairs.map(([one, other]): Pair => (isArtwork(one) ? [one, one] : [other, other]));
  return { ...aboutDeck(deck), ...subjectsOf({ ...deck, pairs }) };
}

export function deckView(deck: DealtDeck, pairs: Pair[]): DeckView {
  const isLong = pairs.some((pair) => pair.some((face) => lengthOf(face) > SHORT_FACE));
  return { ...aboutDeck(deck), ...(isLong && { long: true }), ...(deck.subjects && { drawn: true }) };
}

/** A record has no id, so that a stranger's link cannot pass for a deck on this device. */
export function recordedDeck({ title, languages, subjects }: DealtDeck, pairs: Pair[]): Deck {
  return { title, pairs, ...(languages && { languages }), ...(subjects && { subjects }) };
}

/** A record's deck, if its faces could be a deck's. It may be short, since pairs that clash are not dealt together. */
export function checkedDeck(deck: Deck): Deck | null {
  for (const { code } of problemsOf(deck)) if (code !== "too-few-pairs") return null;
  return deck.pairs.length > 0 ? cleanDeck(deck) : null;
}
