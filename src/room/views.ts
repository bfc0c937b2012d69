// What a room shows, and tells. Each view is built from what may be seen, and never by deleting from the room.

import type { MemberId, TableView } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import { tableView } from "../games/table-view.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type {
  Absences,
  Callable,
  GameView,
  MemberView,
  RecordMessage,
  RoomSummary,
  RoomView,
  Update,
} from "../protocol/server-messages.ts";
import { deckView } from "./deck.ts";
import { eveningViews } from "./evening.ts";
import { callableAt } from "./holdup.ts";
import { calledPlayers, pausedBy, runningMatch } from "./match.ts";
import { attendanceOf, headCount, holderOf, isPresent, listed, memberOf, seatsHeldBy } from "./members.ts";
import { runningRace } from "./race.ts";
import { boardsAlone, ownParts } from "./race-updates.ts";
import { boardRecord, boardViewFor, raceView } from "./race-views.ts";
import { type Change, type Match, type Member, phaseOf, type Room, seatsOf } from "./room.ts";

/** What a change tells each audience. Each text is built once, however many sockets it goes to. */
export interface Broadcast {
  everyone: string | null;
  /** For the people who see more than everyone does. */
  byPerson: Map<MemberId, string>;
  /** The standings of a race have changed, and whoever runs the room sends them at a pace of its own. */
  standings?: boolean;
}

/** For a connection that has just arrived, or has asked to sync. */
export function wholeUpdate(room: Room, you: MemberId | null, now: number): Update {
  const update: Update = { type: "update", now, you, room: roomView(room), game: gameView(room, you) };
  const board = room.stage.kind === "race" && boardViewFor(room, room.stage, you, now);
  return board ? { ...update, board } : update;
}

/** `null` once no race is being run. */
export function standingsUpdate(room: Room, now: number): Update | null {
  return runningRace(room) && { type: "update", now, game: gameView(room, null) };
}

/** `null` if the change shows nowhere, like the start of a grace period. */
export function broadcast(before: Room, change: Change, now: number): Broadcast | null {
  const { room, events } = change;
  const textsOf = (common: Update, own: Map<MemberId, Partial<Update>>) =>
    new Map([...own].map(([person, part]) => [person, JSON.stringify({ ...common, ...part })]));
  const update: Update = { type: "update", now };
  const moved = boardsAlone(before, change);
  if (moved) {
    const byPerson = textsOf(update, ownParts(before, change, now, moved.boards));
    return { everyone: null, byPerson, standings: moved.standings };
  }

  const roomChanged = JSON.stringify(roomView(room)) !== JSON.stringify(roomView(before));
  const stageChanged = room.stage !== before.stage && [room, before].some(({ stage }) => "seats" in stage);
  // Who is being called, and who sees which hand, are part of the game's view and follow from who is here.
  const holders = holdersOfPrivateViews(room);
  const gameChanged =
    stageChanged ||
    (room.holdup !== before.holdup && runningMatch(room) !== null) ||
    (roomChanged &&
      (runningMatch(room)?.timer.kind === "call" || String(holders) !== String(holdersOfPrivateViews(before))));
  if (!roomChanged && !gameChanged) return null;

  if (roomChanged) update.room = roomView(room);
  if (gameChanged) update.game = gameView(room, null);
  if (events.length > 0 && room.stage.kind !== "race") update.events = events;
  const own: Map<MemberId, Partial<Update>> = stageChanged ? ownParts(before, change, now) : new Map();
  for (const person of gameChanged ? new Set(holders) : [])
    own.set(person, { ...own.get(person), game: gameView(room, person) });
  return { everyone: JSON.stringify(update), byPerson: textsOf(update, own) };
}

export function summary(room: Room): RoomSummary {
  const { code, game, locked } = room;
  return { code, game, phase: phaseOf(room), people: headCount(room), locked };
}

export function roomView(room: Room): RoomView {
  return {
    code: room.code,
    game: room.game,
    phase: phaseOf(room),
    host: room.host,
    locked: room.locked,
    members: listed(room).map((member) => memberView(room, member)),
    seats: seatsOf(room),
    options: room.lastOptions[room.game] ?? null,
    ...deckView(room),
    ...(room.lastMode && { mode: room.lastMode }),
    notice: room.notice,
    hitMoveLimit: room.hitMoveLimit,
    ...eveningViews(room),
    ...(room.reactionsOff && { reactionsOff: true }),
    ...(room.holdup?.call && { call: { member: room.holdup.member, ...room.holdup.call } }),
    ...(!runningMatch(room) && callable(room)),
  };
}

export function gameView(room: Room, viewer: MemberId | null): GameView | null {
  if (room.stage.kind === "race") return raceView(room, room.stage);
  if (room.stage.kind !== "match") return null;
  const seats = viewer === null ? [] : seatsHeldBy(room, viewer);
  return {
    ...GAMES[room.game].view(room.stage.state, ...seats),
    ...tableOf(room, room.stage),
    ...absences(room, room.stage),
    ...(runningMatch(room) && callable(room)),
  };
}

/** Of a race, each racer has the record of their own board, and nobody else has any. */
export function recordMessage(room: Room, viewer: MemberId | null = null): RecordMessage | Refusal {
  const { stage } = room;
  if (stage.kind === "race" && stage.timer.kind === "over") {
    const own = boardRecord(room, stage, viewer);
    return own && viewer
      ? { type: "record", players: playersIn(room, [viewer]), ...own }
      : refuse("wrong-phase", "no-board");
  }
  if (stage.kind !== "match" || stage.timer.kind !== "over") {
    return refuse("wrong-phase", "not-over");
  }
  return {
    type: "record",
    game: room.game,
    players: playersIn(room, stage.seats),
    startedAt: stage.startedAt,
    endedAt: stage.timer.endedAt,
    ...absences(room, stage),
    record: GAMES[room.game].record(stage.state),
  };
}

function playersIn(room: Room, seats: MemberId[]): RecordMessage["players"] {
  return seats
    .map((seat) => memberView(room, memberOf(room, seat)))
    .map(({ id, name, bot, colour, mark }) => ({ id, name, bot, colour, ...(mark && { mark }) }));
}

/** One for each seat that has a holder, so a person may come twice. */
function holdersOfPrivateViews(room: Room): MemberId[] {
  const { game, stage } = room;
  if (stage.kind !== "match" || !GAMES[game].hasPrivateViews(stage.state)) return [];
  return stage.seats.flatMap((seat) => holderOf(room, seat)?.id ?? []);
}

function memberView(room: Room, member: Member): MemberView {
  const { id, name, colour, mark } = member;
  const attendance = attendanceOf(room, id);
  const bot = member.kind === "bot" ? member.level : null;
  const view: MemberView = { id, name, bot, colour, present: isPresent(attendance), out: attendance.out };
  if (mark) view.mark = mark;
  if (member.kind === "guest") view.guestOf = member.owner;
  if (member.kind === "person" && member.claims) view.claims = member.claims;
  const { kind } = attendance.presence;
  if (kind === "left" || kind === "removed") view[kind] = true;
  return view;
}

function tableOf(room: Room, { state, timer, startedAt }: Match): TableView {
  const pending = GAMES[room.game].pending(state);
  // A bot's pause and a miss end by themselves within a moment, so nobody is shown a countdown for them.
  const betweenRounds = pending.kind === "interval" && pending.status === "between-rounds";
  const countsDown = timer.kind === "clock" || timer.kind === "call" || betweenRounds;
  return tableView(pending, {
    turn: room.turn,
    startedAt,
    deadline: countsDown && "until" in timer ? timer.until : null,
    endedAt: timer.kind === "over" ? timer.endedAt : 0,
    held: timer.kind === "paused" ? "paused" : timer.kind === "call" ? "waiting" : null,
  });
}

/** In a game it changes with every move, so there it goes with the game's view, and spares sending the room's. */
function callable({ holdup }: Room): Callable {
  return holdup ? { callableAt: callableAt(holdup) } : {};
}

function absences(room: Room, match: Match): Absences {
  const view: Absences = {};
  if (match.timer.kind === "call") view.called = calledPlayers(room, match).map(({ id }) => id);
  if (match.timer.kind === "paused") view.pausedAt = match.timer.since;
  const pauser = pausedBy(match);
  if (pauser) view.pausedBy = pauser;
  if (match.pausedFor > 0) view.pausedFor = match.pausedFor;
  return view;
}
