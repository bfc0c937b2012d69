import { itemAt } from "../../src/games/item-at.ts";
import { botFlip, LONGEST_MEMORY } from "../../src/games/match-maker/bot.ts";
import type { ShownCard, View } from "../../src/games/match-maker/types.ts";
import type { Socket } from "../socket.ts";

/** A room in which players take turns. */
export interface Table {
  /** A flip would have to wait for a miss to turn back. */
  isShowingMiss(): boolean;
  /** Whatever must come before a flip, such as a deal. It is not timed. */
  ready(): Promise<void>;
  /** Milliseconds from the active player's send until the last socket has the flip. */
  flip(): Promise<number>;
}

export interface Racer {
  socket: Socket;
  /** Milliseconds from the send until the racer has the flip. */
  flip(): Promise<number>;
}

export const PLAYERS = 4;

/** A middling memory, as a person's is. `flips` is newest first. */
export function chooseCard(view: View, flips: ShownCard[]): number {
  const seen = { view: { ...view, up: view.up.map(known) }, flips: flips.slice(0, LONGEST_MEMORY).map(known) };
  return botFlip(seen, "medium", Math.random).card;
}

/** What the names of a pair of the benchmark's drawings have in common. */
export const stemOf = (face: string): string => face.slice(0, -2);

/** Twin drawings share no `picture`, but a person would know them by looking. */
function known(card: ShownCard): ShownCard {
  return card.text?.startsWith("[drawing:") ? { ...card, picture: stemOf(card.text) } : card;
}

/** One after another, since a server takes only so many connections at once. */
export async function several<Item>(count: number, make: (index: number) => Promise<Item>): Promise<Item[]> {
  const items: Item[] = [];
  while (items.length < count) items.push(await make(items.length));
  return items;
}

export function inTurn<Item>(items: Item[], count: number): Item {
  return itemAt(items, count % items.length);
}
