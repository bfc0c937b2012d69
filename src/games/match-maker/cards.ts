// What is on cards that lie face down. The rules see only pictures, so a deck is dealt by lending a picture to each of its pairs.
import { hasPhotos } from "../artwork.ts";
import { type Deck, faceOfPicture, type Pair, pictureOn } from "../deck.ts";
import { type DeckInPlay, dueFirst, type PairPlayed } from "../history.ts";
import { itemAt } from "../item-at.ts";
import { PICTURES } from "../pictures.ts";
import { type Random, shuffled } from "../random.ts";
import { fitting } from "./clashes.ts";
import { dealtDeck, deckView } from "./dealt-deck.ts";
import { faceOnShow } from "./face-text.ts";
import type { ShownCard, Side, State, View } from "./types.ts";

export type Cards = Pick<State, "cards" | "deck" | "sides">;

/** This many pairs, or as many of a deck as can share a board, shuffled. Our pictures make up for too few photos. */
export function drawCards(count: number, random: Random, deck?: DeckInPlay): Cards {
  const own = deck && fitting(deck.pairs)(dueFirst(deck, count, random), count).map((at) => itemAt(deck.pairs, at));
  const isFilled = deck && hasPhotos(deck);
  const free = isFilled ? PICTURES.filter((picture) => !own?.flat().includes(faceOfPicture(picture))) : PICTURES;
  const pictures = shuffled(free, random).slice(0, own && !isFilled ? own.length : count);
  const cards = [...pictures, ...pictures];
  if (!deck || !own) return reshuffled({ cards }, random);
  const pairs = pictures.map((picture, place): Pair => own[place] ?? [faceOfPicture(picture), faceOfPicture(picture)]);
  const sides = [...pairs.map((): Side => 0), ...pairs.map(otherSide)];
  return reshuffled({ cards, sides, deck: keyedBy(pictures, { ...deck, pairs }) }, random);
}

export function reshuffled<Dealt extends Cards>(dealt: Dealt, random: Random): Dealt {
  const order = shuffled([...dealt.cards.keys()], random);
  const inOrder = <Item>(items: Item[]) => order.map((card) => itemAt(items, card));
  return { ...dealt, cards: inOrder(dealt.cards), ...(dealt.sides && { sides: inOrder(dealt.sides) }) };
}

export function keyedBy(pictures: string[], deck: Deck): NonNullable<State["deck"]> {
  return {
    ...dealtDeck(deck),
    pairs: Object.fromEntries(deck.pairs.map((pair, index) => [itemAt(pictures, index), pair])),
  };
}

/** One card of a pair has side 0, and the other has this. */
export function otherSide([one, other]: Pair): Side {
  return one === other ? 0 : 1;
}

/**
 * Which drawings are a pair is the puzzle, so a drawing has no side, and only the picture of its place. To someone who
 * knows that it goes with another card, it has the picture of that `twin`.
 */
export function shownCard({ cards, deck, sides }: Cards, card: number, twin = card): ShownCard {
  const picture = itemAt(cards, card);
  const [pair, side = 0] = [deck?.pairs[picture], sides?.[card]];
  if (!deck || !pair) return { card, picture };
  const shown = { card, picture, ...faceOnShow(deck, pair[side], side) };
  return deck.subjects ? { ...shown, picture: itemAt(PICTURES, twin), side: 0 } : shown;
}

/** What everyone may know of the deck. A pile is small, so it shows a pair's picture if it has one. */
export function deckWithPiles({ deck }: Cards, piles: string[][]): Pick<View, "deck"> {
  if (!deck) return {};
  const tileOf = (picture: string) => deck.pairs[picture]?.find(pictureOn) ?? deck.pairs[picture]?.[0] ?? "";
  return { deck: { ...deckView(deck, Object.values(deck.pairs)), won: piles.map((pile) => pile.map(tileOf)) } };
}

/** A miss says that a place was forgotten, and nothing of the words, so no pair is mistaken. */
export function pairsPlayed({ cards, deck, gone }: State): PairPlayed[] {
  const won = new Set(gone.map((card) => deck?.pairs[itemAt(cards, card)]));
  return [...won].flatMap((pair) => (pair ? { pair, won: true, takenFor: [] } : []));
}
