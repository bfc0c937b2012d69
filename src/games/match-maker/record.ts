import { type Game, type GameTypes, MAX_MOVES, type MemberId, type Step } from "../game.ts";
import { marksOf } from "../help.ts";
import { lastState, playScript } from "../steps.ts";
import { pairsAt } from "./board.ts";
import { type Cards, keyedBy, otherSide } from "./cards.ts";
import { checkedDeck, recordedDeck } from "./dealt-deck.ts";
import { type Entry, LETTERS, readLog } from "./log.ts";
import { flip, layOut, passTurn, pending, skip } from "./rules.ts";
import type { FaceDown, GameRecord, Move, Side, State, Table } from "./types.ts";

export function record(state: State): GameRecord {
  const { options, cards, deck, sides, firstSeat, log } = state;
  const pictures = [...new Set(cards)];
  return {
    options,
    pictures,
    cards: cards.map((picture) => LETTERS[pictures.indexOf(picture)]).join(""),
    ...(deck && {
      deck: recordedDeck(
        deck,
        pictures.flatMap((picture) => (deck.pairs[picture] ? [deck.pairs[picture]] : [])),
      ),
      sides: sides?.join(""),
    }),
    firstSeat,
    log,
    ...(pending(state).kind !== "over" && { unfinished: true }),
  };
}

export function replay(record: GameRecord, seats: MemberId[]): Step<FaceDown>[] | null {
  const dealt = dealtCards(record);
  const start = dealt && { ...layOut(record.options, seats, dealt.cards, record.firstSeat), ...dealt };
  return start && replayLog<FaceDown>(start, record, { pending, move: flip });
}

/** Every step of a log, whichever way up the cards lie, or `null` if it is not legal or ends where it should not. */
export function replayLog<T extends GameTypes & { state: Table; move: Move }>(
  start: T["state"],
  { log, helped, unfinished }: Pick<GameRecord, "log" | "helped" | "unfinished">,
  { pending, move }: Pick<Game<T>, "pending" | "move">,
): Step<T>[] | null {
  const entries = readLog(log);
  if (start.firstSeat >= start.seats.length) return null;
  if (entries.filter(({ type }) => type === "flip").length > MAX_MOVES) return null;
  const dealt = { ...start, ...marksOf({ helped }) };
  const steps = playScript<T, Entry>(dealt, {
    entries,
    pending,
    play: (state, entry) => (entry.type === "skip" ? skip(state) : move(state, entry, entry.auto)),
    proceed: passTurn,
  });
  return steps && (pending(lastState(steps)).kind === "over") !== Boolean(unfinished) ? steps : null;
}

/** The board that a record describes, if it is all pairs: as many as its level has, or all of a smaller deck. */
function dealtCards(record: GameRecord): Cards | null {
  const cards = [...record.cards].flatMap((letter) => record.pictures[LETTERS.indexOf(letter)] ?? []);
  const inPairs = cards.every((picture) => cards.filter((other) => other === picture).length === 2);
  const count = Math.min(pairsAt(record.options.level), record.deck?.pairs.length ?? Infinity);
  if (!inPairs || cards.length !== record.cards.length || cards.length !== 2 * count) return null;
  return record.deck ? withDeck(cards, record) : { cards };
}

/** Every pair of the deck must be on the board, with one card for each of its faces. */
function withDeck(cards: string[], record: GameRecord): Cards | null {
  const playable = record.deck && checkedDeck(record.deck);
  const sides = [...(record.sides ?? "")].map((side): Side => (side === "1" ? 1 : 0));
  if (playable?.pairs.length !== record.pictures.length || sides.length !== cards.length) return null;
  const deck = keyedBy(record.pictures, playable);
  const isWhole = Object.entries(deck.pairs).every(
    ([picture, pair]) => String(sides.filter((_, card) => cards[card] === picture).sort()) === `0,${otherSide(pair)}`,
  );
  return isWhole ? { cards, deck, sides } : null;
}
