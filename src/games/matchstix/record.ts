import { type IllegalMove, MAX_MOVES, type MemberId } from "../game.ts";
import { marksOf } from "../help.ts";
import { itemAt } from "../item-at.ts";
import { lastState, playScript } from "../steps.ts";
import { entriesOf, readMove, readPack, SKIP } from "./log.ts";
import type { Play } from "./plays.ts";
import { firstRound, moveStick, nextRound, pending, settingsOf, skip } from "./rules.ts";
import { type GameRecord, type Matchstix, SEATS, type State } from "./types.ts";

export function record(state: State): GameRecord {
  const { options, firstSeat, packs, log } = state;
  const isOver = pending(state).kind === "over";
  return { options, firstSeat, packs, log, ...marksOf(state), ...(!isOver && { unfinished: true }) };
}

export function replay(record: GameRecord, seats: MemberId[]): Play[] | null {
  const { goal } = record.options;
  const options = { ...settingsOf(record.options), ...(goal && { goal }) };
  const packs = record.packs.map(readPack);
  const entries = entriesOf(record.log);
  const { least, most } = options.version === "solitary" ? { least: 1, most: 1 } : SEATS;
  if (seats.length < least || seats.length > most || seats[record.firstSeat] === undefined) return null;
  if (packs.length !== options.rounds || !packs.every((cards) => cards !== null)) return null;
  if (!entries || entries.filter((entry) => entry !== SKIP).length > MAX_MOVES) return null;

  const dealt = { ...firstRound(options, seats, record.firstSeat, itemAt(packs, 0)), ...marksOf(record) };
  const steps = playScript<Matchstix, string>(dealt, {
    entries,
    pending,
    play: playEntry,
    proceed: (state) => nextRound(state, itemAt(packs, state.packs.length)),
  });
  const end = steps && lastState(steps);
  // The rules write the log anew, so a mark that they would never have made shows up as a difference.
  return end?.log === record.log && (pending(end).kind === "over") !== Boolean(record.unfinished) ? steps : null;
}

function playEntry(state: State, entry: string): Play | IllegalMove {
  if (entry === SKIP) return skip(state);
  const { move, auto } = readMove(state.sticks, entry);
  return moveStick(state, move, auto);
}
