// What a game in turns shows: one board to everyone, and a hidden hand or lights to their holder alone.
import type { MemberId, Place } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { tableView } from "../../../games/table-view.ts";
import type { Refusal } from "../../../protocol/refusals.ts";
import type { FinishedGame, GameView } from "../../../protocol/server-messages.ts";
import { callableAt } from "../../attendance/calls.ts";
import { withoutTheRemoved } from "../../evening.ts";
import { recordedPlayers } from "../../member-view.ts";
import { seatOf } from "../../members.ts";
import { type Change, isSame } from "../../room.ts";
import { type GameParts, type GameUpdates, NOT_OVER, pauseView } from "../mode.ts";
import { seatToMove } from "./help.ts";
import { calledPeople, pendingAt, type Table } from "./turns.ts";

export function views(room: Table, viewer: MemberId | null): GameParts {
  return { game: gameView(room, viewer) };
}

export function updates(before: Table | null, change: Change): GameUpdates {
  const room = change.room as Table;
  const [game, holders] = [gameView(room, null), holdersOfSecrets(room)];
  const isAsItWas =
    before !== null &&
    before.stage.state === room.stage.state &&
    isSame(game, gameView(before, null)) &&
    isSame(holders, holdersOfSecrets(before));
  if (isAsItWas) return { everyone: {}, byPerson: new Map() };
  return {
    everyone: { game, ...(change.events.length > 0 && { events: change.events }) },
    byPerson: new Map([...new Set(holders)].flatMap((person) => (person ? [[person, views(room, person)]] : []))),
  };
}

export function record(room: Table): FinishedGame | Refusal {
  const { timer, seats, startedAt, state } = room.stage;
  if (timer.kind !== "over") return NOT_OVER;
  const times = { startedAt, endedAt: timer.endedAt, ...pauseView(room.stage, null) };
  return { game: room.game, players: recordedPlayers(room, seats), ...times, record: GAMES[room.game].record(state) };
}

function gameView(room: Table, viewer: MemberId | null): GameView {
  const { state, timer, startedAt, seats, helped } = room.stage;
  const held = viewer === null ? [] : seats.filter((seat) => seatOf(room, seat).holder === viewer);
  const pending = pendingAt(room);
  // A bot's pause and a miss end by themselves within a moment, so nobody is shown a countdown for them.
  const betweenRounds = pending.kind === "interval" && pending.status === "between-rounds";
  const countsDown = timer.kind === "clock" || timer.kind === "call" || betweenRounds;
  const table = tableView(pending, {
    turn: room.turn,
    startedAt,
    deadline: countsDown && "until" in timer ? timer.until : null,
    endedAt: timer.kind === "over" ? timer.endedAt : 0,
    held: timer.kind === "paused" ? "paused" : timer.kind === "call" ? "waiting" : null,
  });
  const places = table.result?.places.map(
    (line): Place => (helped?.includes(line.member) ? { ...line, helped: true } : line),
  );
  return {
    ...GAMES[room.game].view(state, ...held),
    ...table,
    ...(table.result && places && { result: { ...table.result, places: withoutTheRemoved(room, places) } }),
    ...(timer.kind === "call" && { called: calledPeople(room).map(({ id }) => id) }),
    ...pauseView(room.stage, timer.kind === "paused" ? timer.since : null),
    ...(room.wait && !table.result && { callableAt: callableAt(room.wait) }),
  };
}

/** The holder of each seat that may see more than a watcher does. */
function holdersOfSecrets(room: Table): (MemberId | null)[] {
  const { state, seats } = room.stage;
  if (GAMES[room.game].hasPrivateViews(state)) return seats.map((seat) => seatOf(room, seat).holder);
  const mover = seatToMove(room);
  return mover?.help ? [mover.holder] : [];
}
