import type { Pair } from "../deck.ts";
import type { MemberId, Skill } from "../game.ts";
import { keyOfPair } from "../history.ts";
import { pick, type Random, seeded } from "../random.ts";
import { hiddenCards } from "./rules.ts";
import type { Move, Seen, ShownCard } from "./types.ts";

/** In flips since a card was last seen: the bot knows its exact place, then its rough place, then nothing. */
const MEMORY: Record<Skill, { exactFor: number; roughUntil: number }> = {
  easy: { exactFor: 3, roughUntil: 8 },
  medium: { exactFor: 8, roughUntil: 20 },
  hard: { exactFor: 20, roughUntil: 50 },
};

export const LONGEST_MEMORY = MEMORY.hard.roughUntil;

const SHARE_KNOWN: Record<Skill, number> = { easy: 0.3, medium: 0.55, hard: 0.85 };

/** Where that takes knowledge, which pairs a bot can tell follows from its seat, and so stays the same at each look. */
export function knowsPair(seat: MemberId, skill: Skill | undefined, pair: Pair): boolean {
  return skill !== undefined && seeded(`${seat} ${keyOfPair(pair)}`)() < SHARE_KNOWN[skill];
}

interface Memory extends ShownCard {
  exact: boolean;
}

export function botFlip({ view, flips }: Seen, skill: Skill, random: Random): Move {
  const hidden = hiddenCards(view.columns * view.rows, [...view.gone, ...view.up.map(({ card }) => card)]);
  const memories = recall(flips, skill).filter(({ card }) => hidden.includes(card));
  const [firstCard] = view.up;
  const wanted = firstCard ? memories.find(({ picture }) => picture === firstCard.picture) : startOfPair(memories);
  if (wanted?.exact) return { card: wanted.card };

  // A drawing's twin may be one that the bot has seen and not known. Turning only other cards could go on for ever.
  if (view.deck?.drawn && firstCard && !wanted && random() < 0.5) return { card: pick(hidden, random) };

  const unsure = hidden.filter((card) => !memories.some((memory) => memory.exact && memory.card === card));
  const guesses = wanted ? unsure.filter((card) => isAtOrBeside(card, wanted.card, view.columns)) : unsure;
  return { card: pick(guesses.length > 0 ? guesses : hidden, random) };
}

/** One memory for each card, the freshest first. */
function recall(flips: ShownCard[], skill: Skill): Memory[] {
  const { exactFor, roughUntil } = MEMORY[skill];
  return flips
    .slice(0, roughUntil)
    .map((flip, flipsSince) => ({ ...flip, exact: flipsSince < exactFor }))
    .filter((memory, index, all) => all.findIndex(({ card }) => card === memory.card) === index);
}

/** The best-remembered pair's hazier card: if that guess is wrong, the second flip can still find a match. */
function startOfPair(memories: Memory[]): Memory | undefined {
  return memories.find((memory, index) => memories.findIndex(({ picture }) => picture === memory.picture) < index);
}

function isAtOrBeside(card: number, other: number, columns: number): boolean {
  const across = Math.abs((card % columns) - (other % columns));
  const down = Math.abs(Math.floor(card / columns) - Math.floor(other / columns));
  return across + down <= 1;
}
