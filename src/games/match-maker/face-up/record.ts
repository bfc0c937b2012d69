import type { MemberId, Step } from "../../game.ts";
import { checkedDeck, dealtDeck, recordedDeck } from "../dealt-deck.ts";
import { replayLog } from "../record.ts";
import { layOut, USUAL_SHAPE } from "./deal.ts";
import { pending, pickCard } from "./rules.ts";
import type { CardSet, FaceUp, GameRecord, State } from "./types.ts";

export function record(state: State): GameRecord {
  const { options, deck, sets, firstSeat, log } = state;
  const isOver = pending(state).kind === "over";
  return { options, deck: recordedDeck(deck, deck.pairs), sets, firstSeat, log, ...(!isOver && { unfinished: true }) };
}

export function replay(record: GameRecord, seats: MemberId[]): Step<FaceUp>[] | null {
  const { options, sets, firstSeat } = record;
  const deck = checkedDeck(record.deck);
  const asked = sets.flatMap(({ questions }) => questions);
  if (!deck || sets.length === 0 || !hasNoRepeat(asked) || !sets.every((set) => isWhole(set, deck.pairs.length))) {
    return null;
  }
  const start = layOut(options, seats, { ...dealtDeck(deck), pairs: deck.pairs }, sets, firstSeat);
  return replayLog<FaceUp>(start, record, { pending, move: pickCard });
}

/** Whether a set fits on the board, and has the answer to each of its questions. */
function isWhole({ questions, answers }: CardSet, pairs: number): boolean {
  const fits = questions.length > 0 && answers.length <= USUAL_SHAPE.answers && hasNoRepeat(answers);
  return fits && answers.every((pair) => pair < pairs) && questions.every((pair) => answers.includes(pair));
}

function hasNoRepeat(pairs: number[]): boolean {
  return new Set(pairs).size === pairs.length;
}
