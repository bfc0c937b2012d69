// A helping hand: after a helped player's first card a few others light up, and its twin is one of them.
import type { Help, MemberId, Player } from "../game.ts";
import { markedAt, wasHelpedAt } from "../help.ts";
import { itemAt } from "../item-at.ts";
import { type Random, shuffled } from "../random.ts";
import type { CommonView, Table } from "./types.ts";

const CARDS_LIT: Record<Help, number> = { 0: 0, 1: 3, 2: 2 };

/** The cards that could follow a first card. Face up, a spare answer has no `twin`. */
export interface SecondCards {
  cards: number[];
  twin: number | undefined;
}

type Lit = Table & { set?: number };

/**
 * A card has the same lights for as long as it lies there, since two samples would have little but the twin in common.
 * For the same reason, the two cards of a lot of help are among the three of a little.
 */
export function withLights<State extends Lit>(
  state: State,
  { help }: Player,
  secondCards: (state: State, first: number) => SecondCards,
  random: Random,
): State {
  const { lights, set = 0 } = state;
  const first = firstCard(state);
  if (help === 0) return lights?.help ? { ...state, lights: { ...lights, help } } : state;
  if (first === undefined) return state;

  const drawn = lights?.set === set ? lights.drawn : {};
  const cards = drawLights(drawn[first] ?? [], secondCards(state, first), random);
  const isAsItWas = lights?.help === help && isHelped(state) && drawn[first]?.join() === cards.join();
  if (isAsItWas) return state;
  return { ...markedAt(state, startOfAttempt(state)), lights: { help, set, drawn: { ...drawn, [first]: cards } } };
}

/** Only a card that has since been won is replaced. */
function drawLights(earlier: number[], { cards, twin }: SecondCards, random: Random): number[] {
  if (twin === undefined) return [];
  const kept = [twin, ...earlier.filter((card) => card !== twin && cards.includes(card))];
  const others = kept.length < CARDS_LIT[1] ? cards.filter((card) => !kept.includes(card)) : [];
  return [...kept, ...shuffled(others, random)].slice(0, CARDS_LIT[1]);
}

export function litView(state: Lit, held: MemberId[]): Pick<CommonView, "lit"> {
  const { lights, seats, activeSeat } = state;
  if (!lights?.help || !held.includes(itemAt(seats, activeSeat)) || !isHelped(state)) return {};
  const cards = lights.drawn[firstCard(state) ?? -1];
  return cards ? { lit: cards.slice(0, CARDS_LIT[lights.help]).sort((one, other) => one - other) } : {};
}

/** Whether the attempt whose cards are up has had lights. */
export function isHelped(state: Table): boolean {
  return state.helped !== undefined && wasHelpedAt(state, startOfAttempt(state));
}

/** A change of mind rewrites the log only from here on. */
function startOfAttempt({ log, up }: Table): number {
  return up.reduce((end) => end - (log[end - 2] === "!" ? 2 : 1), log.length);
}

function firstCard({ up }: Table): number | undefined {
  return up.length === 1 ? up[0] : undefined;
}
