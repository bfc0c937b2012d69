import { MAX_MOVES, type MemberId, type Step } from "../game.ts";
import { lastState, playScript } from "../steps.ts";
import { BOARDS } from "./board.ts";
import { type Entry, LETTERS, readLog } from "./log.ts";
import { flip, layOut, passTurn, pending, skip } from "./rules.ts";
import type { GameRecord, MatchMaker, State } from "./types.ts";

export function record(state: State): GameRecord {
  const { options, cards, firstSeat, log } = state;
  const pictures = [...new Set(cards)];
  return {
    options,
    pictures,
    cards: cards.map((picture) => LETTERS[pictures.indexOf(picture)]).join(""),
    firstSeat,
    log,
    ...(pending(state).kind !== "over" && { unfinished: true }),
  };
}

export function replay(record: GameRecord, seats: MemberId[]): Step<MatchMaker>[] | null {
  const cards = dealtCards(record);
  const entries = readLog(record.log);
  if (!cards || record.firstSeat >= seats.length) return null;
  if (entries.filter(({ type }) => type === "flip").length > MAX_MOVES) return null;

  const steps = playScript<MatchMaker, Entry>(layOut(record.options, seats, cards, record.firstSeat), {
    entries,
    pending,
    play: (state, entry) => (entry.type === "skip" ? skip(state) : flip(state, entry, entry.auto)),
    proceed: passTurn,
  });
  return steps && (pending(lastState(steps)).kind === "over") !== Boolean(record.unfinished) ? steps : null;
}

/** The board that a record describes, if it fills its level's grid with pairs. */
function dealtCards({ options, pictures, cards }: GameRecord): string[] | null {
  const { columns, rows } = BOARDS[options.level];
  const dealt = [...cards].flatMap((letter) => pictures[LETTERS.indexOf(letter)] ?? []);
  const inPairs = dealt.every((picture) => dealt.filter((other) => other === picture).length === 2);
  return inPairs && dealt.length === cards.length && dealt.length === columns * rows ? dealt : null;
}
