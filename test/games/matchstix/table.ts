import { cardOf, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { matchstix } from "../../../src/games/matchstix/index.ts";
import { movesMatching } from "../../../src/games/matchstix/moves.ts";
import { neighboursOf, pack } from "../../../src/games/matchstix/pack.ts";
import { seeded } from "../../../src/games/random.ts";
import { seatsFor } from "../play.ts";

export const LINE = "00h10h20h30h40h";
/** The other figures that one move makes from the straight line. */
export const [ELL, TEE, MIDDLE_TEE] = ["00h00v01v02v03v", "00h10h10v20h30h", "00h10h20h20v30h"];
/** Cards that no one move makes from the line, or from the ell. */
export const FAR = () => pack().filter((card) => ![LINE, ELL].some((near) => neighboursOf(near).includes(card)));

export const deal = (options, players = 2, seed = 1) => matchstix.deal(options, seatsFor(players), seeded(seed));

/** A game on p0's turn, with the straight line on the table and these hands. */
export function tableWith(options, hands, rest = {}) {
  const pile = pack().filter((card) => card !== LINE && !hands.flat().includes(card));
  const dealt = deal({ ...options, youngest: "p0" }, hands.length);
  return { ...dealt, sticks: sticksOf(LINE), down: [LINE], hands, pile, ...rest };
}

/** Plays a move that makes this figure. */
export function make(state, card, extra = {}) {
  const [move] = movesMatching(state.sticks, [card]);
  if (!move) throw new Error(`No move makes ${card} from ${cardOf(state.sticks)}`);
  return matchstix.move(state, { ...move, ...extra }, false);
}

export const active = (state) => matchstix.pending(state).seat;
export const counts = (state) => matchstix.view(state, null).hands.map(({ count }) => count);
export const points = (state) => matchstix.view(state, null).scores.map((score) => score.points);
export const afterTheMove = ({ events }) => events.filter(({ type }) => type !== "moved");
