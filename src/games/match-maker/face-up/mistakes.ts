// Which word was taken for which: on one board, and over many.
import type { Pair } from "../../deck.ts";
import type { MemberId } from "../../game.ts";
import { hardestPairs } from "../../hardest.ts";
import type { PairPlayed } from "../../history.ts";
import { itemAt } from "../../item-at.ts";
import type { State } from "./types.ts";

interface HardPair {
  pair: Pair;
  /** How many players got it wrong. */
  players: number;
  /** The answers that were chosen for it, the commonest first. */
  takenFor: string[];
}

/** How well the words were known. */
export interface WordsSummary {
  /** How many attempts were right, and how many were mistakes. */
  right: number;
  wrong: number;
  hardest: HardPair[];
  languages?: [string, string] | undefined;
}

/** Every pair that anyone won, and every mistake of these `players`. */
export function pairsPlayed({ deck, seats, won, mistakes }: State, players: MemberId[]): PairPlayed[] {
  const theirs = mistakes.filter(({ seat }) => players.includes(itemAt(seats, seat)));
  return [...new Set([...won, ...theirs.map(({ pair }) => pair)])].map((pair) => ({
    pair: itemAt(deck.pairs, pair),
    won: won.includes(pair),
    takenFor: theirs.filter((mistake) => mistake.pair === pair).map(({ takenFor }) => itemAt(deck.pairs, takenFor)),
  }));
}

export function summaryOf(boards: State[], players: MemberId[]): WordsSummary {
  const seats = boards.flatMap((board) =>
    board.seats.flatMap((member, seat) => (players.includes(member) ? { board, member, seat } : [])),
  );
  const hardest = hardestPairs(seats.map(({ board, member }) => pairsPlayed(board, [member])));
  const languages = boards[0]?.deck.languages;
  return {
    right: seats.reduce((sum, { board, seat }) => sum + itemAt(board.pairs, seat), 0),
    wrong: hardest.reduce((sum, { mistakes }) => sum + mistakes, 0),
    hardest: hardest.map(({ pair, players, takenFor }) => ({
      pair,
      players,
      takenFor: [...new Set(takenFor.map(([, answer]) => answer))],
    })),
    ...(languages && { languages }),
  };
}
