// Runs the game: beginning, moving, stepping away and closing. Only closing reads more than one board.
import type { MemberId } from "../../../games/game.ts";
import { GAMES } from "../../../games/list.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import { withoutGrace } from "../../attendance/presence.ts";
import { allBoards, moveOn, withBoards } from "../../boards/boards.ts";
import { closingAt } from "../../lasting.ts";
import { findMember, isConnected, people } from "../../members.ts";
import { type Change, type Room, type World, withoutEvents, withStage } from "../../room.ts";
import { BAD_CLOSING, dealBoard, mayCloseAt } from "./deal.ts";
import { covered, findOwnBoard, following, type OwnBoard, timeOn, uncovered, withGoCounted } from "./own-board.ts";
import { type AnytimeRoom, countPlayers, withBest } from "./stage.ts";

const NOT_ON_SHOW = refuse("wrong-phase", "board-covered");

/** Puts a player's board on show: their first, the one that they stepped away from, their go's next, or a new go's. */
export function begin(room: AnytimeRoom, member: MemberId, { now, random }: World): Room | Refusal {
  const { deal, boards, practice } = room.stage;
  const last = findOwnBoard(room, member);
  if (last?.finishedIn === null) return last.pausedAt === null ? room : withBoards(room, [uncovered(last, now)], now);
  if (!last && countPlayers(room) >= LIMITS.people)
    return refuse("room-full", "too-many-players", { most: LIMITS.people });
  const place = last ? (last.place + 1) % boards : 0;
  if (last && place === 0 && !practice) return refuse("not-your-turn", "only-one-go");
  const dealt = dealBoard(room, place, member, last ? last.turn + 1 : deal, random);
  const board = following(GAMES[room.game], last, dealt, place, now);
  return withBoards(last ? room : withBest(room, member, null), [board], now);
}

export function stepAway(room: AnytimeRoom, member: MemberId, since: number, now: number): AnytimeRoom {
  const board = findOwnBoard(room, member);
  return board?.pausedAt === null ? withBoards(room, [covered(board, since)], now) : room;
}

export function move(room: AnytimeRoom, member: MemberId, turn: number, move: unknown, world: World): Change | Refusal {
  const { now, random } = world;
  const game = GAMES[room.game];
  const board = findOwnBoard(room, member);
  if (!board || (board.finishedIn === null && board.pausedAt !== null)) return NOT_ON_SHOW;
  const played = moveOn(game, board, turn, move, timeOn(board, now), random);
  if ("reason" in played) return played;

  const moved: OwnBoard = { ...board, ...played.board };
  if (moved.finishedIn === null) return { room: withBoards(room, [moved], now), events: played.events };
  const finished = covered(board.place + 1 < room.stage.boards ? moved : withGoCounted(game, moved), now);
  const counted = withBest(room, member, finished.best);
  return { room: withBoards(counted, [finished], now), events: played.events };
}

/** The clock of whoever can no longer be heard stops as of when they last could. */
export function follow(room: AnytimeRoom, { now }: World, before: Room): Change {
  if (room.members === before.members && room.stage === before.stage) return withoutEvents(room);
  const stopped = people(before)
    .filter(isConnected)
    .reduce((changed, { id }) => {
      const person = findMember(room, id);
      if (person?.kind !== "person" || isConnected(person)) return changed;
      return stepAway(changed, id, "since" in person.presence ? person.presence.since : now, now);
    }, room);
  return withoutEvents(withoutGrace(stopped));
}

export function setClosing(room: AnytimeRoom, closesAt: number, now: number): Room | Refusal {
  return mayCloseAt(closesAt, now) ? closingAt(withStage(room, { closesAt }), closesAt, now) : BAD_CLOSING;
}

export function closed(room: AnytimeRoom, closesAt: number, now: number): AnytimeRoom {
  const stopped = room.stage.seats.reduce((changed, seat) => stepAway(changed, seat, closesAt, now), room);
  // Each board counts its own turns, and the next game's come after them all.
  const turn = Math.max(room.turn, ...allBoards(room).map((board) => board.turn));
  return closingAt(withStage({ ...stopped, turn }, { closesAt, timer: { kind: "over" } }), closesAt, now);
}
