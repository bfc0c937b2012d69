// What happens as a game ends, and as it is cleared away. It stays within reach until the next one has ended.
import type { MemberId } from "../games/game.ts";
import type { LastGameMessage } from "../protocol/server-messages.ts";
import { countGame, followDepartures, withEvening } from "./evening.ts";
import { type Change, phaseOf, type Room, seatsOf } from "./room.ts";
import { gameView, recordMessage, roomView } from "./views.ts";

/** The parts of a room that its finished game is shown from. They are kept apart from it, so no move has to save them. */
export type ClearedGame = Pick<Room, "game" | "stage" | "turn" | "members">;

/** The one place where a result is counted, whatever the game and however it came to end. */
export function followGames(before: Room, change: Change): Change {
  let room = followDepartures(before, change.room);
  const [was, is] = [phaseOf(before), phaseOf(room)];
  if (was !== is) {
    if (is === "playing") room = withEvening(room, { crowned: false });
    if (was === "over") room = withEvening(withLastGame(room, before), { again: [] });
    if (is === "over") room = countGame(withLastGame(room, room), gameView(room, null)?.result?.places ?? []);
  }
  return room === change.room ? change : { ...change, room };
}

/** The finished game that a change takes off the table, if it does. */
export function clearedGame(before: Room, after: Room): ClearedGame | null {
  if (phaseOf(before) !== "over" || phaseOf(after) === "over") return null;
  const { game, stage, turn, members } = before;
  return { game, stage, turn, members };
}

/** `cleared` is asked for only when the game is no longer on the table. */
export function lastGameMessage(
  room: Room,
  cleared: () => ClearedGame | null,
  viewer: MemberId | null,
): LastGameMessage | null {
  const kept = phaseOf(room) === "over" ? room : cleared();
  if (!kept) return null;
  // The host may since have changed a name that should not be seen again.
  const names = new Map(room.members.map(({ id, name }) => [id, name]));
  const members = kept.members.map((member) => ({ ...member, name: names.get(member.id) ?? member.name }));
  const then = { ...room, ...kept, members };
  const [view, record] = [gameView(then, viewer), recordMessage(then, viewer)];
  const players = roomView(then).members.filter(({ id }) => seatsOf(then).includes(id));
  return view && { type: "last-game", game: then.game, players, view, record: "reason" in record ? null : record };
}

function withLastGame(room: Room, { stage }: Room): Room {
  return "startedAt" in stage ? { ...room, lastGame: stage.startedAt } : room;
}
