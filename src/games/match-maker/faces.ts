// What is on the cards. The rules see only pictures, so a deck is dealt by lending a picture to each of its pairs.
import { type Deck, labelOf, type Pair, pictureOn } from "../deck.ts";
import { itemAt } from "../item-at.ts";
import { PICTURES } from "../pictures.ts";
import { type Random, shuffled } from "../random.ts";
import { BOARDS, type Level } from "./board.ts";
import type { FaceUp, Side, State, View } from "./types.ts";

export type Cards = Pick<State, "cards" | "deck" | "sides">;

export function pairsAt(level: Level): number {
  return (BOARDS[level].columns * BOARDS[level].rows) / 2;
}

/** This many pairs, or all of a smaller deck, shuffled. */
export function drawCards(count: number, random: Random, deck?: Deck): Cards {
  const pictures = shuffled(PICTURES, random).slice(0, Math.min(count, deck?.pairs.length ?? count));
  const cards = [...pictures, ...pictures];
  if (!deck) return reshuffled({ cards }, random);
  const pairs = shuffled(deck.pairs, random).slice(0, count);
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
    ...labelOf(deck),
    pairs: Object.fromEntries(deck.pairs.map((pair, index) => [itemAt(pictures, index), pair])),
  };
}

/** One card of a pair has side 0, and the other has this. */
export function otherSide([one, other]: Pair): Side {
  return one === other ? 0 : 1;
}

export function faceUp({ cards, deck, sides }: Cards, card: number): FaceUp {
  const picture = itemAt(cards, card);
  const [pair, side = 0] = [deck?.pairs[picture], sides?.[card]];
  return pair ? { card, picture, text: pair[side], side } : { card, picture };
}

/** What everyone may know of the deck. A pile is small, so it shows a pair's picture if it has one. */
export function deckView({ deck }: Cards, piles: string[][]): Pick<View, "deck"> {
  if (!deck) return {};
  const faceOf = (picture: string) => deck.pairs[picture]?.find(pictureOn) ?? deck.pairs[picture]?.[0] ?? "";
  return { deck: { ...labelOf(deck), won: piles.map((pile) => pile.map(faceOf)) } };
}
