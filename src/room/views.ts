// What a room shows, and tells. Each view is built from what may be seen, and never by deleting from the room.
import type { MemberId } from "../games/game.ts";
import type { Refusal } from "../protocol/refusals.ts";
import type { RecordMessage, RoomSummary, RoomView, Update } from "../protocol/server-messages.ts";
import { artworkView } from "./artwork.ts";
import { callableAt } from "./attendance/calls.ts";
import { hostOf, ownerOf } from "./attendance/host.ts";
import { former, listed, shown } from "./attendance/roster.ts";
import { deckView } from "./deck.ts";
import { changedPrompts, drawingView, ownPrompts } from "./drawing/index.ts";
import { allowsReactions, eveningViews } from "./evening.ts";
import { codeOf } from "./lasting.ts";
import { memberView, recordedPlayers } from "./member-view.ts";
import { findMember, headCount, isPresent, presenterOf } from "./members.ts";
import { modeOf } from "./modes/list.ts";
import { ownViewers, roomViewsOf } from "./own-views.ts";
import { photosView } from "./photos.ts";
import { type Change, dealtGame, differsOnlyInRows, phaseOf, type Room } from "./room.ts";

/** What a change tells each audience. Each text is built once, however many sockets it goes to. */
export interface Broadcast {
  everyone: string | null;
  /** For the people who see more than everyone does. */
  byPerson: Map<MemberId, string>;
  /** The game's public view has changed too, and is to be sent at a pace that a crowd can bear. */
  paced?: boolean | undefined;
}

/** For a connection that has just arrived, or has asked to sync. */
export function wholeUpdate(room: Room, you: MemberId | null, now: number): Update {
  const update: Update = {
    type: "update",
    now,
    you,
    room: roomViewsOf(room, roomView(room))(you),
    ...modeOf(room).views(room, you, now),
  };
  return you === null ? { ...update, pass: room.watchPass } : { ...update, ...ownPrompts(room, you) };
}

/** What a `paced` broadcast held back, or `null` once that game is no longer being played. */
export function pacedUpdate(room: Room, now: number): Update | null {
  const mode = modeOf(room);
  return mode.isPaced && phaseOf(room) === "playing" ? { type: "update", now, ...mode.views(room, null, now) } : null;
}

/** `null` if the change shows nowhere, like the start of a grace period. */
export function broadcast(before: Room, change: Change, now: number): Broadcast | null {
  const { room } = change;
  const isSameGame = dealtGame(before)?.deal === dealtGame(room)?.deal;
  const told = modeOf(room).updates(isSameGame ? before : null, change, now);
  const rooms = changedRoomViews(before, room);
  const common: Partial<Update> = { ...rooms.everyone, ...told.everyone };
  const own = new Map<MemberId, Partial<Update>>(isSameGame ? [] : modeOf(before).cleared(before));
  for (const [person, part] of [...told.byPerson, ...rooms.byPerson, ...changedPrompts(before, room)])
    own.set(person, { ...own.get(person), ...part });

  const isNews = Object.keys(common).length > 0;
  if (!isNews && own.size === 0) return null;
  const textOf = (part?: Partial<Update>) => JSON.stringify({ type: "update", now, ...common, ...part });
  const byPerson = new Map([...own].map(([person, part]) => [person, textOf(part)]));
  return { everyone: isNews ? textOf() : null, byPerson, paced: told.paced };
}

type RoomPart = Pick<Update, "room">;

function changedRoomViews(before: Room, room: Room): { everyone: RoomPart; byPerson: [MemberId, RoomPart][] } {
  if (differsOnlyInRows(before, room)) return { everyone: {}, byPerson: [] };
  const [was, is] = [roomViewsOf(before, roomView(before)), roomViewsOf(room, roomView(room))];
  const changedFor = (viewer: MemberId | null): RoomPart => {
    const view = is(viewer);
    return JSON.stringify(view) === JSON.stringify(was(viewer)) ? {} : { room: view };
  };
  const everyone = changedFor(null);
  const own = [...ownViewers(before, room)].map((id): [MemberId, RoomPart] => [
    id,
    everyone.room ? { room: is(id) } : changedFor(id),
  ]);
  return { everyone, byPerson: own.filter(([, part]) => part.room) };
}

/** A locked room tells nothing of who is in it, since its owner's name may get a stranger in: see `recover`. */
export function summary(room: Room): RoomSummary {
  const { game, locked } = room;
  const plain = { code: codeOf(room), game, phase: phaseOf(room), people: headCount(room), locked };
  if (locked) return plain;
  const [owner, marks] = [ownerOf(room), shown(room).flatMap(({ id }) => memberView(room, id).mark ?? [])];
  return {
    ...plain,
    ...(owner && !owner.presents && { inviter: recordedPlayers(room, [owner.id])[0] }),
    ...(marks[0] && { marks: [...new Set(marks)] }),
  };
}

export function roomView(room: Room): RoomView {
  const { wait, notice } = room;
  const closesAt = dealtGame(room)?.closesAt;
  const [phase, gone, presenter] = [phaseOf(room), former(room), presenterOf(room)];
  return {
    code: codeOf(room),
    longCode: room.longCode,
    ...(room.kept && { kept: true }),
    ...(closesAt && { closesAt }),
    game: room.game,
    phase,
    host: hostOf(room),
    owner: ownerOf(room)?.id ?? null,
    ...(presenter && { presenter: { present: isPresent(presenter), namesHidden: room.namesHidden } }),
    locked: room.locked,
    members: listed(room).map(({ id }) => memberView(room, id)),
    ...(gone.length > 0 && { former: gone.map(({ id }) => memberView(room, id)) }),
    seats: dealtGame(room)?.seats ?? [],
    options: room.lastOptions[room.game] ?? null,
    ...deckView(room),
    ...drawingView(room),
    ...artworkView(room),
    ...photosView(room),
    ...(room.lastMode !== "turns" && { mode: room.lastMode }),
    notice:
      notice && findMember(room, notice.member) ? { ...notice, name: memberView(room, notice.member).name } : null,
    hitMoveLimit: room.hitMoveLimit,
    ...eveningViews(room),
    ...(!allowsReactions(room) && { reactionsOff: true }),
    ...(wait?.call && { call: { member: wait.member, ...wait.call } }),
    // In a game this changes with every move, so there it goes with the game's view, and spares sending the room's.
    ...(wait && phase !== "playing" && { callableAt: callableAt(wait) }),
  };
}

export function recordMessage(room: Room, viewer: MemberId | null): RecordMessage | Refusal {
  const record = modeOf(room).record(room, viewer);
  return "reason" in record ? record : { type: "record", ...record };
}
