// This device's seats in rooms that last for weeks, which no number of other rooms may push out. An owner's is their key.
import { LIMITS, SPARE_COPY_DAYS } from "../../src/protocol/limits.ts";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Identity } from "./identity.ts";
import { deviceStore, noteKeptChange } from "./storage.ts";

const LASTING_KEY = "lasting-rooms";
const DAY = 86_400_000;
/** A game that has closed is listed for a while, for its podium. */
const LISTED_WHEN_CLOSED = 7 * DAY;

export interface LastingRoom extends Identity {
  longCode: string;
  game: string;
  /** Of its deck. */
  title?: string | undefined;
  owns: boolean;
  closesAt?: number | undefined;
  /** When the home page stops listing it. The seat is kept for longer, since others may have kept the room in use. */
  listedUntil: number;
  changedAt: number;
}

export function readLastingRooms(): LastingRoom[] {
  const stored = deviceStore.read(LASTING_KEY);
  const isRecent = (room: LastingRoom | null) => Number(room?.changedAt) > Date.now() - SPARE_COPY_DAYS * DAY;
  return Array.isArray(stored) ? stored.filter(isRecent) : [];
}

export function writeLastingRooms(rooms: LastingRoom[]): boolean {
  const isSaved = deviceStore.write(LASTING_KEY, rooms);
  noteKeptChange();
  return isSaved;
}

/** One for each room, the soonest to close first. */
export function listedRooms(now: number): LastingRoom[] {
  const listed = readLastingRooms().filter(({ listedUntil }) => listedUntil > now);
  const soonest = ({ closesAt = 0 }: LastingRoom) => (closesAt > now ? closesAt : Number.MAX_SAFE_INTEGER);
  return listed
    .sort((one, other) => soonest(one) - soonest(other) || Number(other.owns) - Number(one.owns))
    .filter((room, place, all) => all.findIndex(({ longCode }) => longCode === room.longCode) === place);
}

export function noteLastingRoom({ code, token, name, mark, presents }: Identity, room: RoomView, owns: boolean): void {
  const { game, deck, closesAt, kept, phase } = room;
  // An owner has yet to see the last report, until they have been there since it closed.
  const afterClosing = owns && phase === "playing" ? LIMITS.keptDays * DAY : LISTED_WHEN_CLOSED;
  // In whole days, so that a visit is seldom a change to the spare copy.
  const keptUntil = kept ? (Math.floor(Date.now() / DAY) + LIMITS.keptDays) * DAY : 0;
  const listedUntil = Math.max(keptUntil, closesAt ? closesAt + afterClosing : 0);
  const about = {
    longCode: room.longCode,
    game,
    title: closesAt ? deck?.title : undefined,
    owns,
    closesAt,
    listedUntil,
  };
  save({ code, token, name, mark, presents, ...about, changedAt: 0 });
}

/** For a room that has gone. Its five letters prove nothing, since they stop opening it long before. */
export function unlistRoom(longCode: string): void {
  for (const room of readLastingRooms()) if (room.longCode === longCode) save({ ...room, listedUntil: 0 });
}

function save(room: LastingRoom): void {
  const rooms = readLastingRooms();
  const known = rooms.find(({ token }) => token === room.token);
  const changedAt = known?.changedAt ?? 0;
  if (JSON.stringify(known) === JSON.stringify({ ...room, changedAt })) return;
  const others = rooms.filter((other) => other !== known);
  writeLastingRooms([{ ...room, changedAt: Math.max(Date.now(), changedAt + 1) }, ...others]);
}
