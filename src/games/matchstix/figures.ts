import { shapeOf } from "./shape.ts";
import { type Bounds, boundsOf, placesBeside, type Stick } from "./sticks.ts";

/** A figure's name, the same however it lies: its sticks as x, y and direction, such as "00h10h20h30h40h". */
export type Card = string;

/** One of the eight ways to lay a figure down: flipped over either axis, and then over the diagonal. */
export interface Orientation {
  flipAcross: boolean;
  flipDown: boolean;
  transpose: boolean;
}

export const ORIENTATIONS: Orientation[] = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) => ({
  flipAcross: (bits & 1) > 0,
  flipDown: (bits & 2) > 0,
  transpose: (bits & 4) > 0,
}));

const AS_THEY_LIE: Orientation = { flipAcross: false, flipDown: false, transpose: false };

/** Five sticks lie in only 372 ways, and a bot names some thirty figures for each move. */
const cardsByLayout = new Map<number, Card>();

/** The card that shows these sticks: the first of their eight texts in sort order. */
export function cardOf(sticks: Stick[]): Card {
  const bounds = boundsOf(sticks);
  const layout = layoutNumber(sticks, bounds, AS_THEY_LIE, new Uint8Array(sticks.length)) * 8 + sticks.length;
  const card = cardsByLayout.get(layout) ?? firstText(sticks, bounds);
  cardsByLayout.set(layout, card);
  return card;
}

function firstText(sticks: Stick[], bounds: Bounds): Card {
  const codes = new Uint8Array(sticks.length);
  let first = Number.POSITIVE_INFINITY;
  for (const orientation of ORIENTATIONS) first = Math.min(first, layoutNumber(sticks, bounds, orientation, codes));

  let text = "";
  for (let rest = first, count = 0; count < sticks.length; count++, rest = Math.floor(rest / 256)) {
    const code = rest % 256;
    text = `${code >> 4}${(code >> 1) & 7}${code & 1 ? "v" : "h"}${text}`;
  }
  return text;
}

export function sticksOf(card: Card): Stick[] {
  return (card.match(/.../g) ?? []).map((text) => [Number(text[0]), Number(text[1]), text[2] === "h" ? "h" : "v"]);
}

/** The orientations in which a card lies just as the sticks do. There is none if they do not match. */
export function orientationsOnto(card: Card, sticks: Stick[]): Orientation[] {
  const numberOf = (figure: Stick[], orientation: Orientation) =>
    layoutNumber(figure, boundsOf(figure), orientation, new Uint8Array(figure.length));
  const asTheyLie = numberOf(sticks, AS_THEY_LIE);
  return ORIENTATIONS.filter((orientation) => numberOf(sticksOf(card), orientation) === asTheyLie);
}

/** Every connected figure of up to six sticks, in sort order. */
export function figuresOf(stickCount: number): Card[] {
  return grow(stickCount).map(cardOf).sort();
}

function grow(stickCount: number): Stick[][] {
  if (stickCount === 1) return [[[0, 0, "h"]]];
  const byShape = new Map<number, Stick[]>();
  for (const smaller of grow(stickCount - 1)) {
    for (const place of placesBeside(smaller)) {
      const sticks = [...smaller, place];
      byShape.set(shapeOf(sticks), sticks);
    }
  }
  return [...byShape.values()];
}

/**
 * The sticks in one orientation, shifted against the axes, as a number that sorts as their text would: a byte for
 * each stick, in order. A bot names every figure that it could make, and numbers sort quicker than text.
 */
function layoutNumber(sticks: Stick[], bounds: Bounds, orientation: Orientation, codes: Uint8Array): number {
  let index = 0;
  for (const stick of sticks) {
    const upright = stick[2] === "v" ? 1 : 0;
    let x = stick[0] - bounds.left;
    let y = stick[1] - bounds.top;
    if (orientation.flipAcross) x = bounds.width - x - (1 - upright);
    if (orientation.flipDown) y = bounds.height - y - upright;
    codes[index++] = orientation.transpose ? y * 16 + x * 2 + (1 - upright) : x * 16 + y * 2 + upright;
  }
  return codes.sort().reduce(appendByte, 0);
}

function appendByte(number: number, byte: number): number {
  return number * 256 + byte;
}
