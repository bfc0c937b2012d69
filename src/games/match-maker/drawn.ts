// What differs when the cards are drawings. Which two belong together is the puzzle, so only a match may tell it.
import { isArtwork } from "../artwork.ts";
import type { Pair } from "../deck.ts";
import type { DrawnPair, Gallery } from "../drawing.ts";
import { itemAt } from "../item-at.ts";
import type { State as FaceUpState } from "./face-up/types.ts";
import { readLog } from "./log.ts";
import type { State as FaceDownState } from "./types.ts";

type State = FaceDownState | FaceUpState;

/** How one pair fared on one board. */
interface Fate {
  pair: Pair;
  /** The misses that it caused. */
  fooled: number;
  /** Where it came among the board's matches, from 0 to 1. It is 1 for a pair that was found by luck, or never. */
  lateness: number;
}

/** The pair that was just won, until the next card is turned, and once the game is over, all of them. */
export function revealed(state: State, isOver: boolean): { reveal?: DrawnPair; gallery?: Gallery } {
  const pair = justWon(state);
  return { ...(pair && { reveal: drawnPair(state, pair) }), ...(isOver && galleryOf([state])) };
}

export function justWon(state: State): Pair | undefined {
  if (!state.deck?.subjects || state.up.length > 0) return undefined;
  if (!("sets" in state)) return state.streak > 0 ? pairOn(state, state.gone[state.gone.length - 1]) : undefined;
  return state.last && state.last.outcome !== "miss" ? state.deck.pairs[Number(state.won.slice(-1))] : undefined;
}

/** These boards have the same pairs. */
export function galleryOf(boards: State[]): { gallery?: Gallery } {
  const [first] = boards;
  if (!first?.deck?.subjects) return {};
  const fates = boards.map((board) => ("sets" in board ? fatesFaceUp(board) : fatesFaceDown(board)).sort(byFace));
  const totals = itemAt(fates, 0).map(({ pair }, place) => {
    const sum = (part: "fooled" | "lateness") => fates.reduce((all, board) => all + itemAt(board, place)[part], 0);
    return { place, pair, fooled: sum("fooled"), lateness: sum("lateness") };
  });
  const [worst] = totals
    .filter(({ fooled }) => fooled > 0)
    .sort((a, b) => b.fooled - a.fooled || b.lateness - a.lateness);
  const known = totals.filter((one) => one !== worst && one.lateness < boards.length);
  // A drawing and its word are too easy to deserve it, unless no other pair was known.
  const hasWord = ({ pair }: Fate) => Number(!pair.every(isArtwork));
  const [best] = known.sort((a, b) => hasWord(a) - hasWord(b) || a.lateness - b.lateness);
  return {
    gallery: {
      pairs: totals.map(({ pair, fooled }) => ({ ...drawnPair(first, pair), fooled })),
      ...(best && { knownSoonest: best.place }),
      ...(worst && { fooledMost: worst.place }),
    },
  };
}

const byFace = (one: Fate, other: Fate) => (one.pair[0] < other.pair[0] ? -1 : 1);

function drawnPair({ deck }: State, pair: Pair): DrawnPair {
  return { pair, word: deck?.subjects?.[pair[0]] ?? deck?.subjects?.[pair[1]] ?? "" };
}

function pairOn({ deck, cards }: FaceDownState, card = -1): Pair | undefined {
  return deck?.pairs[cards[card] ?? ""];
}

/** Both pairs of a mistake have fooled its maker. */
function fatesFaceUp({ deck, mistakes, won }: FaceUpState): Fate[] {
  return deck.pairs.map((pair, place) => {
    const isIn = ({ pair, takenFor }: (typeof mistakes)[number]) => pair === place || takenFor === place;
    const wasKnown = won.includes(place) && !mistakes.some((mistake) => mistake.pair === place);
    return {
      pair,
      fooled: mistakes.filter(isIn).length,
      lateness: wasKnown ? won.indexOf(place) / deck.pairs.length : 1,
    };
  });
}

/**
 * Turning a card that nobody has seen is only looking. A pair fools a player who passes over its twin after that has been
 * shown, and one who has seen its card before and takes it for another's twin.
 */
function fatesFaceDown(state: FaceDownState): Fate[] {
  const { cards, deck, log } = state;
  const fates = new Map(
    Object.entries(deck?.pairs ?? {}).map(([key, pair]) => [key, { pair, fooled: 0, lateness: 1 }]),
  );
  const fateOf = (card: number) => fates.get(itemAt(cards, card)) as Fate;
  const seen = new Set<number>();
  let [first, matches]: [number | null, number] = [null, 0];
  for (const entry of readLog(log)) {
    if (entry.type === "skip" || first === null) {
      if (first !== null) seen.add(first);
      first = entry.type === "skip" ? null : entry.card;
      continue;
    }
    const [one, other] = [fateOf(first), fateOf(entry.card)];
    const wasChosen = !entry.auto && seen.has(entry.card);
    if (one === other) {
      if (wasChosen) one.lateness = matches / fates.size;
      matches++;
    } else if (!entry.auto) {
      seen.delete(first);
      if ([...seen].some((card) => fateOf(card) === one)) one.fooled++;
      if (wasChosen) other.fooled++;
    }
    seen.add(first).add(entry.card);
    first = null;
  }
  return [...fates.values()];
}
