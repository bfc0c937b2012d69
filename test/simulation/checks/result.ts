import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { GAMES } from "../../../src/games/list.ts";
import { recordMessage } from "../../../src/room/views.ts";
import { must } from "./must.ts";

export function checkResult({ before, after, room, attendance }) {
  if (after.room.phase !== "over") return must(!after.game?.result && "reason" in recordMessage(room, null), NOT_YET);
  const { endedAt, ...outcome } = after.game.result;
  if (before.room.phase === "over") return must(endedAt === before.game.result.endedAt, "a result stands");

  const { places } = outcome;
  const isRanked = places.every(({ score, place }) => place === 1 + places.findIndex((other) => other.score === score));
  const placed = places.map(({ member }) => member).toSorted();
  const due = after.room.seats.filter((id) => !attendance.isRemoved(id));
  must(isRanked && String(placed) === String(due.toSorted()), "each seat has a place, and ties share one");

  const rules = GAMES[room.game];
  const { record, players } = JSON.parse(JSON.stringify(recordMessage(room, null)));
  const seats = players.map(({ id }) => id);
  const last = rules.replay(v.parse(rules.recordSchema, record), seats)?.at(-1).state;
  // The room marks who had a helping hand, which the rules' outcome does not.
  const unmarked = { ...outcome, places: places.map(({ helped, ...place }) => place) };
  const endsAlike =
    last &&
    rules.pending(last).kind === "over" &&
    (due.length < seats.length || isDeepStrictEqual(rules.pending(last).outcome, unmarked)) &&
    isDeepStrictEqual({ ...after.game, ...rules.view(last, null) }, after.game);
  return must(endsAlike, "a finished game's record replays to the same result");
}

const NOT_YET = "there is no result and no record until the game is over";
