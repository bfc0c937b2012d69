// What happens as a game ends, and as it leaves the table. It stays within reach until the next one has a result.
import type { MemberId, Place } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { ReportMessage } from "../protocol/report.ts";
import type { LastGameMessage } from "../protocol/server-messages.ts";
import { lacksRole, NOT_HOST } from "./attendance/host.ts";
import { namedInGame } from "./attendance/roster.ts";
import { withPairsPlayed } from "./deck.ts";
import { countGame, passOnWin, withEvening } from "./evening.ts";
import { memberView } from "./member-view.ts";
import { findMember } from "./members.ts";
import { modeOf } from "./modes/list.ts";
import { dealtGame, isPlayedApart, phaseOf, type Room } from "./room.ts";
import { recordMessage } from "./views.ts";

export const LAST_GAME_KEY = "last-game";

/** The parts of a room that its finished game is shown from. They have a row of their own, so no move has to save them. */
export type ClearedGame = Pick<Room, "game" | "stage" | "turn">;

/** The one place where a result is counted, whatever the game and however it came to end. */
export function followResults(before: Room, after: Room): Room {
  const [was, is] = [dealtGame(before), dealtGame(after)];
  const isCleared = was && was.deal !== is?.deal;
  const hasEnded = phaseOf(before) === "playing" && (isCleared || phaseOf(after) === "over");
  const noted = hasEnded ? withGamePlayed(after, isCleared ? before : after) : after;
  const room = isCleared ? clearAway(before, noted) : noted;
  if (phaseOf(room) === "playing") return room.evening.crowned ? withEvening(room, { crowned: false }) : room;
  if (is?.timer.kind !== "over") return room;
  if (was?.timer.kind === "over") return room.members === before.members ? room : passOnWin(room, placesOf(room));

  const places = placesOf(room);
  if (places.length === 0) return room;
  const replaced = withLastGameOnTable(room);
  const rows = replaced ? room.rows.without(modeOf(replaced).rowKeys(replaced)) : room.rows;
  const lastGame = { deal: is.deal, startedAt: is.startedAt, members: namedInGame(room) };
  return countGame({ ...room, rows, lastGame }, is.seats.length > 1 ? places : []);
}

export function lastGameMessage(room: Room, viewer: MemberId | null, now: number): LastGameMessage | null {
  const then = withLastGameOnTable(room);
  const game = then && dealtGame(then);
  if (!then || !game) return null;
  const view = modeOf(then).views(then, viewer, now).game;
  const seats = isPlayedApart(then) ? modeOf(then).namedToAll(then) : game.seats;
  const named = new Set([...seats, ...Object.values(game.teams ?? {}).flat()]);
  const players = [...named].map((id) => memberView(then, id));
  const record = recordMessage(then, viewer);
  return view
    ? { type: "last-game", game: then.game, players, view, record: "reason" in record ? null : record }
    : null;
}

/** Of the game on the table if that has one, unless it is the `lastGame` that is wanted. */
export function reportMessage(room: Room, asker: MemberId, lastGame: boolean, now: number): ReportMessage | Refusal {
  const person = findMember(room, asker);
  const lack = person?.kind === "person" ? lacksRole(room, person, "owner") : NOT_HOST;
  if (lack) return lack;
  const reportOn = (game: Room | null) => game && modeOf(game).report(game, now);
  const report = (!lastGame && reportOn(room)) || reportOn(withLastGameOnTable(room));
  return report ? { type: "report", ...report } : refuse("wrong-phase", "no-report");
}

/** The deck remembers what was played of it, in a game that was given up too. */
function withGamePlayed(room: Room, played: Room): Room {
  return room.deck ? withPairsPlayed(room, played.game, modeOf(played).states(played)) : room;
}

function placesOf(room: Room): Place[] {
  return modeOf(room).views(room, null, room.lastActivity).game?.result?.places ?? [];
}

/** The game that has left the table is put away if it is the last with a result, and otherwise its rows go. */
function clearAway(before: Room, room: Room): Room {
  const { game, stage, turn } = before;
  const rows = isLastGameOnTable(before)
    ? room.rows.withRows([[LAST_GAME_KEY, { game, stage, turn } satisfies ClearedGame]])
    : room.rows.without(modeOf(before).rowKeys(before));
  return withEvening({ ...room, rows }, { again: [] });
}

/** The room as if its last game were still on the table. Members are today's, so a name that was changed stays changed. */
function withLastGameOnTable(room: Room): Room | null {
  if (!room.lastGame) return null;
  return isLastGameOnTable(room) ? room : { ...room, ...room.rows.get<ClearedGame>(LAST_GAME_KEY), wait: null };
}

function isLastGameOnTable(room: Room): boolean {
  return room.lastGame !== null && room.lastGame.deal === dealtGame(room)?.deal;
}
