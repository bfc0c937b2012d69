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
  return botFlip({ view, flips: flips.slice(0, LONGEST_MEMORY) }, "medium", Math.random).card;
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
