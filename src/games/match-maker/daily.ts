// The daily puzzle's deal and par. People have compared their scores on every past day, so nothing here may ever change.
// That is why it has pictures and a player of its own: the game's are free to grow and to get better.
import type { MemberId } from "../game.ts";
import { FIRST_PICTURES } from "../pictures.ts";
import { pick, type Random, seeded, shuffled } from "../random.ts";
import { layOut } from "./rules.ts";
import type { State } from "./types.ts";

const PAIRS = 18;
const COLUMNS = 6;
/** In flips since a card was last seen. */
const KNOWN_EXACTLY_FOR = 20;
const KNOWN_ROUGHLY_FOR = 50;

export function dealPuzzle(seat: MemberId, random: Random): State {
  const pictures = shuffled(FIRST_PICTURES, random).slice(0, PAIRS);
  return layOut({ level: "medium", clock: "off" }, [seat], shuffled([...pictures, ...pictures], random), 0);
}

/** The misses of a player who remembers as the first Hard bot did. */
export function parOf({ cards }: State): number {
  const random = seeded("par");
  const latestFirst: number[] = [];
  const areTwins = (one: number, other: number) => cards[one] === cards[other];
  const isExact = (card: number) => latestFirst.slice(0, KNOWN_EXACTLY_FOR).includes(card);

  function choose(hidden: number[], first?: number): number {
    const known = [...new Set(latestFirst.slice(0, KNOWN_ROUGHLY_FOR))].filter((card) => hidden.includes(card));
    const wanted = known.find((card, place) =>
      (first === undefined ? known.slice(0, place) : [first]).some((other) => areTwins(card, other)),
    );
    if (wanted !== undefined && isExact(wanted)) return wanted;
    const guesses = hidden.filter((card) => !isExact(card) && (wanted === undefined || distance(card, wanted) <= 1));
    return pick(guesses.length > 0 ? guesses : hidden, random);
  }

  let misses = 0;
  for (let hidden = [...cards.keys()]; hidden.length > 0; ) {
    const first = choose(hidden);
    latestFirst.unshift(first);
    const others = hidden.filter((card) => card !== first);
    const second = choose(others, first);
    latestFirst.unshift(second);
    if (areTwins(first, second)) hidden = others.filter((card) => card !== second);
    else misses++;
  }
  return misses;
}

function distance(one: number, other: number): number {
  const rowOf = (card: number) => Math.floor(card / COLUMNS);
  return Math.abs((one % COLUMNS) - (other % COLUMNS)) + Math.abs(rowOf(one) - rowOf(other));
}
