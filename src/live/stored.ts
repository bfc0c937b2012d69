// All that outlives a live room's memory, and a deploy. To change the shape of any part, raise its version and
// upgrade the older shape here: test/edge/samples holds one of every version that has been released.

import type { MemberId } from "../games/game.ts";
import type { Board } from "../games/racing.ts";
import { withColours } from "../protocol/colours.ts";
import type { Feature } from "../protocol/server-messages.ts";
import type { ClearedGame } from "../room/last-game.ts";
import { listed } from "../room/members.ts";
import { differsOnlyInBoards } from "../room/race.ts";
import type { Room } from "../room/room.ts";
import { NEW_EVENING } from "../room/room.ts";
import type { Socket, Store } from "./ports.ts";

const ROOM_KEY = "room";
const CLEARED_GAME_KEY = "last-game";
const boardKey = (seat: number): string => `board-${seat}`;
const ROOM_VERSION = 2;
const ATTACHMENT_VERSION = 2;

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
  /** A browser opened it, and has named no features. */
  mayBeOldPage: boolean;
}

export function loadRoom(store: Store): Room | null {
  const stored = store.get(ROOM_KEY) as { version: number; room: Room } | undefined;
  if (!stored) return null;
  // After a rollback. Refusing leaves the room whole for the release that can read it.
  if (stored.version > ROOM_VERSION) throw new Error(`This room was saved by a later release (${stored.version})`);
  return stored.version === 1 ? fromVersion1(withColoursShown(stored.room)) : withBoards(store, stored.room);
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
  const stage = room.stage.kind === "race" && { ...room.stage, boards: [] };
  store.put(ROOM_KEY, { version: ROOM_VERSION, room: stage ? { ...room, stage } : room });
}

function boardsOf(room: Room | undefined): Board[] {
  return room?.stage.kind === "race" ? room.stage.boards : [];
}

/** It holds parts of a room, and so has a room's version. There was none in version 1. */
export function loadClearedGame(store: Store): ClearedGame | null {
  return (store.get(CLEARED_GAME_KEY) as { game: ClearedGame } | undefined)?.game ?? null;
}

export function saveClearedGame(store: Store, game: ClearedGame): void {
  store.put(CLEARED_GAME_KEY, { version: ROOM_VERSION, game });
}

/** `null` for a socket that the room has closed: a dead peer never answers, so the runtime may list it for a while. */
export function loadAttachment(socket: Socket): Attachment | null {
  const stored = socket.deserializeAttachment() as Attachment | null;
  return stored && attachmentIn(stored);
}

export function saveAttachment(socket: Socket, attachment: Attachment | null): void {
  socket.serializeAttachment(attachment && { version: ATTACHMENT_VERSION, ...attachmentIn(attachment) });
}

/** Version 1 lacks the last three. */
function attachmentIn({
  role,
  openedAt,
  heardAt,
  features = [],
  probedAt = 0,
  mayBeOldPage = false,
}: Attachment): Attachment {
  return { role, openedAt, heardAt, features, probedAt, mayBeOldPage };
}
