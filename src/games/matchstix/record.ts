import { MAX_MOVES, type MemberId } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { entriesOf, readMove, readPack, SKIP } from "./log.ts";
import type { Play } from "./plays.ts";
import { firstRound, moveStick, nextRound, pending, settingsOf, skip } from "./rules.ts";
import { type GameRecord, SEATS, type State } from "./types.ts";

export function record({ options, firstSeat, packs, log }: State): GameRecord {
  return { options, firstSeat, packs, log };
}

export function replay(record: GameRecord, seats: MemberId[]): Play[] | null {
  const options = settingsOf(record.options);
  const packs = record.packs.map(readPack);
  const entries = entriesOf(record.log);
  const { least, most } = options.version === "solitary" ? { least: 1, most: 1 } : SEATS;
  if (seats.length < least || seats.length > most || seats[record.firstSeat] === undefined) return null;
  if (packs.length !== options.rounds || !packs.every((cards) => cards !== null)) return null;
  if (!entries || entries.filter((entry) => entry !== SKIP).length > MAX_MOVES) return null;

  let step: Play = { state: firstRound(options, seats, record.firstSeat, itemAt(packs, 0)), events: [] };
  const steps = [step];
  for (const entry of entries) {
    const next = pending(step.state).kind === "move" && playEntry(step.state, entry);
    if (!next) return null;
    step = next;
    steps.push(step);
    if (pending(step.state).kind === "interval") {
      step = nextRound(step.state, itemAt(packs, step.state.packs.length));
      steps.push(step);
    }
  }
  // The rules write the log anew, so a mark that they would never have made shows up as a difference.
  return pending(step.state).kind === "over" && step.state.log === record.log ? steps : null;
}

function playEntry(state: State, entry: string): Play | null {
  if (entry === SKIP) return skip(state);
  const { move, auto } = readMove(state.sticks, entry);
  const played = moveStick(state, move, auto);
  return "illegal" in played ? null : played;
}
