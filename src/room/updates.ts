import type { MemberId } from "../games/game.ts";
import { GAMES } from "../games/list.ts";
import type { Update } from "../protocol/server-messages.ts";
import { runningMatch } from "./match.ts";
import type { Change, Room } from "./room.ts";
import { gameView, roomView } from "./views.ts";

/** What a change tells each audience. Each text is built once, however many sockets it goes to. */
export interface Broadcast {
  everyone: string;
  /** For the seats that see more than everyone does. */
  bySeat: Map<MemberId, string>;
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
  // Who is being called is part of the game's view, and follows from who is here.
  const gameChanged = stageChanged || (roomChanged && runningMatch(room)?.timer.kind === "call");
  if (!roomChanged && !gameChanged) return null;

  const textFor = (viewer: MemberId | null): string => {
    const update: Update = { type: "update", now };
    if (roomChanged) update.room = view;
    if (gameChanged) update.game = gameView(room, viewer);
    if (events.length > 0) update.events = events;
    return JSON.stringify(update);
  };
  const seats = gameChanged ? seatsWithPrivateViews(room) : [];
  return { everyone: textFor(null), bySeat: new Map(seats.map((seat) => [seat, textFor(seat)])) };
}

function seatsWithPrivateViews({ game, stage }: Room): MemberId[] {
  return stage.kind === "match" && GAMES[game].hasPrivateViews(stage.state) ? stage.seats : [];
}
