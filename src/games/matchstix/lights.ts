// A helping hand: a card that can be made lights up, and with a lot of help the stick to move. Both are of the move that
// the planner would make from that seat, so they tell nothing of a hidden hand or of the pile.
import type { MemberId, Player } from "../game.ts";
import { markedAt, wasHelpedAt } from "../help.ts";
import { itemAt } from "../item-at.ts";
import { pick, type Random } from "../random.ts";
import { movesMatching } from "./moves.ts";
import { bestFigures, ownCards } from "./planner.ts";
import { hasHint } from "./rules.ts";
import type { Lit, State, View } from "./types.ts";
import { seen } from "./view.ts";

export function withLights(state: State, { id, help }: Player, random: Random): State {
  const at = startOfMove(state);
  const lights = state.lights?.at === at ? state.lights : undefined;
  if (help === (lights?.help ?? 0)) return state;
  return { ...markedAt(state, at), lights: { ...(lights ?? drawLights(state, id, random)), at, help } };
}

function drawLights(state: State, seat: MemberId, random: Random): Required<Lit> {
  const known = seen(state, seat);
  const figure = pick(bestFigures(known), random);
  const { from } = pick(movesMatching(state.sticks, [figure]), random);
  return { card: ownCards(known).includes(figure) ? figure : null, stick: from };
}

export function litView(state: State, held: MemberId[]): Pick<View, "lit"> {
  const { lights, seats, activeSeat } = state;
  if (!lights?.help || lights.at !== startOfMove(state) || !held.includes(itemAt(seats, activeSeat))) return {};
  const { card, stick, help } = lights;
  return { lit: help === 2 ? { card, stick } : { card } };
}

/** Whether the move that is awaited has had lights. */
export function isHelped(state: State): boolean {
  return wasHelpedAt(state, startOfMove(state));
}

/** A hint is written before its move, and is part of it. */
function startOfMove(state: State): number {
  return state.log.length - Number(hasHint(state));
}

/** The pieces are the five sticks, and then in an open game the cards of the player to move. */
export function canPointAt({ sticks, options, hands, activeSeat }: State, piece: number): boolean {
  return piece < sticks.length + (options.open ? itemAt(hands, activeSeat).length : 0);
}
