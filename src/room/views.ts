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
import { eveningViews } from "./evening.ts";
import { callableAt } from "./holdup.ts";
import { calledPlayers, pausedBy, runningMatch } from "./match.ts";
import { attendanceOf, headCount, holderOf, isPresent, listed, memberOf, seatsHeldBy } from "./members.ts";
import { type Change, type Match, type Member, phaseOf, type Room, seatsOf } from "./room.ts";

/** What a change tells each audience. Each text is built once, however many sockets it goes to. */
export interface Broadcast {
  everyone: string;
  /** For the people who see more than everyone does. */
  byPerson: Map<MemberId, string>;
}

/** For a connection that has just arrived, or has asked to sync. */
export function wholeUpdate(room: Room, you: MemberId | null, now: number): Update {
  return { type: "update", now, you, room: roomView(room), game: gameView(room, you) };
}

/** `null` if the change shows nowhere, like the start of a grace period. */
export function broadcast(before: Room, { room, events }: Change, now: number): Broadcast | null {
  const view = roomView(room);
  const roomChanged = JSON.stringify(view) !== JSON.stringify(roomView(before));
  const stageChanged = room.stage !== before.stage && [room, before].some(({ stage }) => stage.kind === "match");
  // Who is being called, and who sees which hand, are part of the game's view and follow from who is here.
  const holders = holdersOfPrivateViews(room);
  const gameChanged =
    stageChanged ||
    (room.holdup !== before.holdup && runningMatch(room) !== null) ||
    (roomChanged &&
      (runningMatch(room)?.timer.kind === "call" || String(holders) !== String(holdersOfPrivateViews(before))));
  if (!roomChanged && !gameChanged) return null;

  const textFor = (viewer: MemberId | null): string => {
    const update: Update = { type: "update", now };
    if (roomChanged) update.room = view;
    if (gameChanged) update.game = gameView(room, viewer);
    if (events.length > 0) update.events = events;
    return JSON.stringify(update);
  };
  const viewers = gameChanged ? [...new Set(holders)] : [];
  return { everyone: textFor(null), byPerson: new Map(viewers.map((person) => [person, textFor(person)])) };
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
    notice: room.notice,
    hitMoveLimit: room.hitMoveLimit,
    ...eveningViews(room),
    ...(room.reactionsOff && { reactionsOff: true }),
    ...(room.holdup?.call && { call: { member: room.holdup.member, ...room.holdup.call } }),
    ...(!runningMatch(room) && callable(room)),
  };
}

export function gameView(room: Room, viewer: MemberId | null): GameView | null {
  if (room.stage.kind !== "match") return null;
  const seats = viewer === null ? [] : seatsHeldBy(room, viewer);
  return {
    ...GAMES[room.game].view(room.stage.state, ...seats),
    ...tableOf(room, room.stage),
    ...absences(room, room.stage),
    ...(runningMatch(room) && callable(room)),
  };
}

export function recordMessage(room: Room): RecordMessage | Refusal {
  const { stage } = room;
  if (stage.kind !== "match" || stage.timer.kind !== "over") {
    return refuse("wrong-phase", "not-over");
  }
  return {
    type: "record",
    game: room.game,
    players: stage.seats
      .map((seat) => memberView(room, memberOf(room, seat)))
      .map(({ id, name, bot, colour, mark }) => ({ id, name, bot, colour, ...(mark && { mark }) })),
    startedAt: stage.startedAt,
    endedAt: stage.timer.endedAt,
    ...absences(room, stage),
    record: GAMES[room.game].record(stage.state),
  };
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
