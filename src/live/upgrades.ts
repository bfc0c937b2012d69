// Turns a room that an earlier release stored into one of today's.

import type { Deck } from "../games/deck.ts";
import type { MemberId, Skill } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import type { Board } from "../games/racing.ts";
import { botStep } from "../games/steps.ts";
import { freeColour, withColours } from "../protocol/colours.ts";
import { applyTime } from "../room/apply.ts";
import { SPENT } from "../room/attendance/claims.ts";
import { listed, namedInGame } from "../room/attendance/roster.ts";
import { withBoards } from "../room/boards/boards.ts";
import { withDeck } from "../room/deck.ts";
import { findMember, withNewMember } from "../room/members.ts";
import type { Race } from "../room/modes/race/clock.ts";
import { afterMove, awaits, type Table, type Turns, timerEndsAt } from "../room/modes/turns/turns.ts";
import { type ClearedGame, followResults, LAST_GAME_KEY } from "../room/results.ts";
import {
  type Dealt,
  dealtGame,
  type Member,
  newRoom,
  type Person,
  type Room,
  type Stage,
  type World,
} from "../room/room.ts";
import type { Rows } from "../room/rows.ts";
import { drawCode } from "./codes.ts";

type Unchanged =
  "code" | "game" | "locked" | "admitted" | "turn" | "lastOptions" | "notice" | "hitMoveLimit" | "lastActivity";

/** Version 1 lacks the optional fields, and its members' colours. */
interface OldRoom extends Pick<Room, Unchanged> {
  founder: string | null;
  host: MemberId | null;
  members: OldMember[];
  barred: string[];
  stage: OldStage;
  lastMode?: "race";
  holdup?: Room["wait"];
  evening?: Omit<Room["evening"], "scores"> & { tallies: OldScore[] };
  lastGame?: number | null;
  reactionsOff?: boolean;
}

type OldMember =
  | Person
  | (Pick<Member, "id" | "name" | "colour" | "gamesWaited"> &
      ({ kind: "bot"; level: Skill } | { kind: "guest"; owner: MemberId; out: boolean; removed: boolean }));

/** It has a `name` if the room had forgotten its member. */
type OldScore = { member: MemberId; name?: string; points: number; wins: number; gained: number };

type OldStage = { kind: "lobby" } | { kind: "table" } | OldGame;

interface OldGame extends Pick<Dealt, "seats" | "startedAt"> {
  kind: "match" | "race";
  pausedFor?: number;
  boards?: Board[];
  timer: {
    kind: string;
    since?: number;
    order?: { by: MemberId; left: number | null };
    by?: MemberId | null;
    move?: unknown;
  };
}

/** The numbers of deals that had none. Later deals count from 1. */
const [ON_THE_TABLE, PUT_AWAY] = [0, -1];

export function upgrade(stored: { version: number; room: object }, rows: Rows, world: World): Room {
  const old = stored.room as OldRoom;
  const { code, game, locked, admitted, turn, lastOptions, notice, hitMoveLimit, lastActivity } = old;
  const host = old.members.find(({ id }) => id === old.host);
  const { tallies = [], ...evening } = old.evening ?? {};
  const best = Math.max(1, ...tallies.map(({ gained }) => gained));
  const fresh = newRoom(code && drawCode(world.random, code), game, "", world);
  let room: Room = {
    ...fresh,
    ...{ locked, admitted, turn, lastOptions, notice, hitMoveLimit, lastActivity, rows },
    // Nothing says who made the room once they had joined, so it is its host's.
    ownerToken: old.founder ?? (host?.kind === "person" ? host.token : null),
    members: old.members.map(memberFrom),
    lastMode: old.lastMode ?? "turns",
    wait: old.holdup ?? null,
    evening: {
      ...fresh.evening,
      ...evening,
      scores: tallies.map(({ name, ...score }) => ({ ...score, won: score.gained === best })),
    },
    reactionsOff: old.reactionsOff ?? false,
  };
  room = withTable(room, old.stage);
  if (stored.version === 1) room = withColoursShown(room);
  room = withLastGame(room, old);
  for (const { member, name = "" } of tallies) room = withForgotten(room, member, name);
  // A removed person's token was kept apart from them, so each is given a member of its own.
  for (const token of old.barred) {
    room = withNewMember(room, (given) => ({ ...SPENT, ...given, name: "", token, presence: { kind: "removed" } }));
  }
  const deck = rows.get<{ deck: Deck }>("deck")?.deck;
  return withDueStepTaken(deck ? withDeck(room, deck) : room, old.stage, world);
}

function memberFrom(old: OldMember): Member {
  if (old.kind === "person") return old;
  if (old.kind === "bot") {
    const { level, ...bot } = old;
    return { ...bot, skill: level };
  }
  const { owner, removed, ...guest } = old;
  return { ...guest, holder: owner, gone: removed ? "taken-away" : undefined };
}

/** A race's boards were in rows numbered by seat, each with the time of its last move. */
function withTable(room: Room, old: OldStage): Room {
  if (!("seats" in old)) return { ...room, stage: old };
  const keys = old.kind === "race" ? old.seats.map((_, seat) => `board-${seat}`) : [];
  const saved = keys.flatMap((key) => room.rows.get<{ board: Board; savedAt: number }>(key) ?? []);
  const lastActivity = Math.max(room.lastActivity, ...saved.map(({ savedAt }) => savedAt));
  const boards = saved.map(({ board }) => board);
  return withGame({ ...room, lastActivity, rows: room.rows.without(keys) }, { ...old, boards }, ON_THE_TABLE);
}

function withGame(room: Room, { boards = [], timer, kind, ...rest }: OldGame, deal: number): Room {
  const { order, by, move, since = room.lastActivity, ...plainTimer } = timer;
  const common = { ...rest, deal, pausedFor: rest.pausedFor ?? 0, pausedBy: order?.by ?? by ?? null };
  const pause =
    kind === "match" ? { left: order?.left ?? null, briefUntil: 0 } : { awaited: by ? [] : rest.seats, until: null };
  const newTimer = timer.kind === "paused" ? { kind: "paused", since, ...pause } : plainTimer;
  const own = kind === "match" ? { kind: "turns" } : { kind, times: boards.map(({ finishedIn }) => finishedIn) };
  const stage = { ...common, ...own, timer: newTimer } as Turns | Race;
  return withBoards({ ...room, stage }, boards, room.lastActivity);
}

/** The last game was put away with its own copy of the members, and with one copy of the deck for all its boards. */
function withLastGame(room: Room, old: OldRoom): Room {
  const onTable = dealtGame(room);
  if (onTable?.timer.kind === "over") return withResultOf(room, room, onTable);
  const saved = room.rows.get<{ game: Pick<OldRoom, "game" | "turn" | "members"> & { stage: OldGame }; deck?: object }>(
    LAST_GAME_KEY,
  );
  if (!saved || !old.lastGame) return room;
  const { game, turn, members, stage } = saved.game;
  const boards =
    stage.boards?.map((board) => ({ ...board, state: { ...Object(board.state), deck: saved.deck } })) ?? [];
  const then = withGame({ ...room, members: members.map(memberFrom) }, { ...stage, boards }, PUT_AWAY);
  const forgotten = then.members.filter(({ id }) => namedInGame(then).includes(id) && !findMember(room, id));
  const gone = forgotten.map(
    (one): Member => (one.kind === "person" ? { ...one, ...SPENT } : { ...one, gone: "taken-away" }),
  );
  const rows = then.rows.withRows([[LAST_GAME_KEY, { game, turn, stage: then.stage } satisfies ClearedGame]]);
  return withResultOf({ ...room, rows, members: [...room.members, ...gone] }, then, then.stage);
}

function withResultOf(room: Room, then: Room, stage: Stage): Room {
  const { deal, startedAt } = stage as Dealt;
  return { ...room, lastGame: { deal, startedAt, members: namedInGame(then) } };
}

/** The standings kept the name of someone whom the room had forgotten. They become a member who has left. */
function withForgotten(room: Room, id: MemberId, name: string): Room {
  if (findMember(room, id)) return room;
  const colour = freeColour(
    id,
    room.members.map((member) => member.colour),
  );
  return { ...room, members: [...room.members, { ...SPENT, id, name, colour }] };
}

/** Version 1 left colours to each page, which gave them out among the members on its list. */
function withColoursShown(room: Room): Room {
  const coloured = withColours([...new Set([...listed(room), ...room.members])]);
  return { ...room, members: room.members.flatMap(({ id }) => coloured.filter((member) => member.id === id)) };
}

/** Version 2 sent two steps without saving them: a miss turning back, and a bot's move that it had chosen in advance. */
function withDueStepTaken(room: Room, old: OldStage, { now, random }: World): Room {
  if (old.kind !== "match") return room;
  const table = room as Table;
  const then = { now: timerEndsAt(table), random };
  if (now < then.now) return room;
  const awaited = awaits(table);
  if (awaited.kind === "time" && awaited.brief) return applyTime(room, then).room;
  if (old.timer.move === undefined) return room;
  const step = botStep(GAMES[room.game], table.stage.state, old.timer.move);
  return followResults(room, afterMove({ ...table, lastActivity: then.now }, step, then).room);
}
