// Which word was taken for which: on one board, and over many.
import type { Pair } from "../../deck.ts";
import type { MemberId } from "../../game.ts";
import { keyOfPair, type PairPlayed } from "../../history.ts";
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

/** Pairs are ranked by how many got them wrong, so that one player who taps blindly does not decide the list. */
export function summaryOf(boards: State[], players: MemberId[]): WordsSummary {
  const seats = boards.flatMap((board) =>
    board.seats.flatMap((member, seat) => (players.includes(member) ? { board, member, seat } : [])),
  );
  const byPair = new Map<string, HardPair>();
  for (const { pair, takenFor } of seats.flatMap(({ board, member }) => pairsPlayed(board, [member]))) {
    if (takenFor.length === 0) continue;
    const { players = 0, takenFor: earlier = [] } = byPair.get(keyOfPair(pair)) ?? {};
    const answers = [...earlier, ...takenFor.map(([, answer]) => answer)];
    byPair.set(keyOfPair(pair), { pair, players: players + 1, takenFor: answers });
  }
  const hardest = [...byPair.values()].sort(
    (one, other) => other.players - one.players || other.takenFor.length - one.takenFor.length,
  );
  const languages = boards[0]?.deck.languages;
  return {
    right: seats.reduce((sum, { board, seat }) => sum + itemAt(board.pairs, seat), 0),
    wrong: hardest.reduce((sum, { takenFor }) => sum + takenFor.length, 0),
    hardest: hardest.map((hard) => ({ ...hard, takenFor: commonestFirst(hard.takenFor) })),
    ...(languages && { languages }),
  };
}

function commonestFirst(answers: string[]): string[] {
  const counts = new Map<string, number>();
  for (const answer of answers) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one).map(([answer]) => answer);
}
