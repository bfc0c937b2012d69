// All that outlives a live room's memory, and a deploy. To change the shape of any part, raise its version and
// upgrade the older shape here: test/edge/samples holds one of every version that has been released.

import type { Deck } from "../games/deck.ts";
import type { MemberId } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import type { Board } from "../games/racing.ts";
import { botStep } from "../games/steps.ts";
import { withColours } from "../protocol/colours.ts";
import type { Feature } from "../protocol/server-messages.ts";
import { applyTime } from "../room/apply.ts";
import { type ClearedGame, followGames } from "../room/last-game.ts";
import { afterMove, missEndsAt, runningMatch, timerEndsAt } from "../room/match.ts";
import { listed } from "../room/members.ts";
import { differsOnlyInBoards } from "../room/race.ts";
import type { Room, World } from "../room/room.ts";
import { NEW_EVENING } from "../room/room.ts";
import type { Socket, Store } from "./ports.ts";

const ROOM_KEY = "room";
const CLEARED_GAME_KEY = "last-game";
const DECK_KEY = "deck";
const boardKey = (seat: number): string => `board-${seat}`;
const ROOM_VERSION = 3;

/** A move in a race writes this alone, so it also says when the room was last active. */
interface BoardRow {
  board: Board;
  savedAt: number;
}

export type Role = { kind: "stranger" } | { kind: "watcher" } | { kind: "member"; id: MemberId };

export interface Attachment {
  role: Role;
  openedAt: number;
  /** Its last message. The runtime keeps the time of its last ping. */
  heardAt: number;
  features: Feature[];
  /** When it was last asked whether it is there, or 0. */
  probedAt: number;
}

export function loadRoom(store: Store, world?: World): Room | null {
  const stored = store.get(ROOM_KEY) as { version: number; room: Room } | undefined;
  if (!stored) return null;
  // After a rollback. Refusing leaves the room whole for the release that can read it.
  if (stored.version > ROOM_VERSION) throw new Error(`This room was saved by a later release (${stored.version})`);
  if (stored.version === 1) return fromVersion1(withColoursShown(stored.room));
  const room = withDeck(store, withBoards(store, stored.room));
  if (stored.version === ROOM_VERSION || !world) return room;
  const upgraded = withDueStepTaken(room, world);
  saveRoom(store, upgraded, room);
  return upgraded;
}

/** Version 2 sent two steps without saving them: a miss turning back, and a bot's move that it had chosen in advance. */
function withDueStepTaken(room: Room, { now, random }: World): Room {
  const match = runningMatch(room);
  const world = { now: timerEndsAt(room), random };
  if (!match || now < world.now) return room;
  if (missEndsAt(room) < Infinity) return applyTime(room, world).room;
  if (!("move" in match.timer)) return room;
  const step = botStep(GAMES[room.game], match.state, match.timer.move);
  return followGames(room, afterMove({ ...room, lastActivity: world.now }, match, step, world)).room;
}

function withDeck(store: Store, room: Room): Room {
  const stored = store.get(DECK_KEY) as { deck: Deck } | undefined;
  return stored ? { ...room, deck: stored.deck } : room;
}

function withBoards(store: Store, room: Room): Room {
  if (room.stage.kind !== "race") return room;
  const rows = room.stage.seats.map((_, seat) => store.get(boardKey(seat)) as BoardRow);
  const lastActivity = Math.max(room.lastActivity, ...rows.map(({ savedAt }) => savedAt));
  return { ...room, lastActivity, stage: { ...room.stage, boards: rows.map(({ board }) => board) } };
}

/** Version 1 kept no time for pauses, and no track of who keeps the others waiting. */
function fromVersion1(stored: Room): Room {
  const room = { ...stored, holdup: null, evening: NEW_EVENING, lastGame: null, reactionsOff: false };
  if (room.stage.kind !== "match") return room;
  const timer =
    room.stage.timer.kind === "paused" ? { ...room.stage.timer, since: room.lastActivity } : room.stage.timer;
  return { ...room, stage: { ...room.stage, pausedFor: 0, timer } };
}

/** Version 1 left colours to each page, which gave them out among the members on its list. */
function withColoursShown(room: Room): Room {
  const coloured = withColours([...new Set([...listed(room), ...room.members])]);
  return { ...room, members: room.members.flatMap(({ id }) => coloured.filter((member) => member.id === id)) };
}

/** Writes the rows that differ from those of the room `before`. */
export function saveRoom(store: Store, room: Room, before?: Room): void {
  const [boards, oldBoards] = [boardsOf(room), boardsOf(before)];
  for (const [seat, board] of boards.entries()) {
    if (board !== oldBoards[seat]) store.put(boardKey(seat), { board, savedAt: room.lastActivity } satisfies BoardRow);
  }
  for (let seat = boards.length; seat < oldBoards.length; seat++) store.delete(boardKey(seat));
  if (before && differsOnlyInBoards(before, room)) return;
  const { deck, ...rest } = room;
  if (deck && deck !== before?.deck) store.put(DECK_KEY, { version: ROOM_VERSION, deck });
  if (!deck && before?.deck) store.delete(DECK_KEY);
  const stage = room.stage.kind === "race" ? { ...room.stage, boards: [] } : room.stage;
  store.put(ROOM_KEY, { version: ROOM_VERSION, room: deck || stage !== room.stage ? { ...rest, stage } : room });
}

function boardsOf(room: Pick<Room, "stage"> | undefined): Board[] {
  return room?.stage.kind === "race" ? room.stage.boards : [];
}

/** It holds parts of a room, and so has a room's version. There was none in version 1. */
export function loadClearedGame(store: Store): ClearedGame | null {
  const stored = store.get(CLEARED_GAME_KEY) as { game: ClearedGame; deck?: unknown } | undefined;
  return stored?.deck ? withDeckOnBoards(stored.game, stored.deck) : (stored?.game ?? null);
}

/** A race's boards were all dealt the same part of a deck, and a hundred copies of that might not fit in a row. */
export function saveClearedGame(store: Store, game: ClearedGame): void {
  const { deck } = Object(boardsOf(game)[0]?.state);
  store.put(CLEARED_GAME_KEY, {
    version: ROOM_VERSION,
    ...(deck ? { game: withDeckOnBoards(game, null), deck } : { game }),
  });
}

function withDeckOnBoards(game: ClearedGame, deck: unknown): ClearedGame {
  if (game.stage.kind !== "race") return game;
  // A lock has faces in it too, and is of no use once the race is over.
  const boards = game.stage.boards.map((board) => ({ ...board, lock: null, state: { ...Object(board.state), deck } }));
  return { ...game, stage: { ...game.stage, boards } };
}

/** `null` for a socket that the room has closed: a dead peer never answers, so the runtime may list it for a while. */
export function loadAttachment(socket: Socket): Attachment | null {
  return socket.deserializeAttachment() as Attachment | null;
}

/** An attachment has no version: a deploy drops every socket, so no release reads another's. */
export function saveAttachment(socket: Socket, connection: Attachment | null): void {
  socket.serializeAttachment(connection && { ...connection, socket: undefined });
}
