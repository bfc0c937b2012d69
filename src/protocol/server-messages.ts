import type { GameTypes, MemberId, Skill, TableView } from "../games/game.ts";
import type { GameId } from "../games/list.ts";
import type { BoardView } from "./race.ts";
import type { Reaction } from "./reactions.ts";
import type { Refusal } from "./refusals.ts";

export type Phase = "lobby" | "table" | "playing" | "over";

export interface MemberView {
  id: MemberId;
  name: string;
  bot: Skill | null;
  /** A CSS colour on which dark text is readable. It is theirs for as long as they are a member. */
  colour: string;
  /** The picture that they have chosen, such as "red star". */
  mark?: string;
  present: boolean;
  out: boolean;
  /** Someone who is not present, and has neither of these, is only away. */
  left?: true;
  removed?: true;
  /** The absent person whose seat they have asked the host for. */
  claims?: MemberId;
  /** The person on whose device they play, and with whom they come and go. */
  guestOf?: MemberId;
}

export interface Notice {
  kind: "host-left";
  member: MemberId;
  name: string;
}

/** It is on the game's view while that is being played, and otherwise on the room's. */
export interface Callable {
  /** From when whoever the others are waiting for can be called: the active player, or else the host. */
  callableAt?: number;
}

export interface Call {
  member: MemberId;
  by: MemberId;
  until: number;
}

export interface Standing {
  member: MemberId;
  name: string;
  points: number;
  wins: number;
}

export interface EveningViews {
  /** Every finished game of two or more seats since the host last started afresh. The best is first. */
  evening: { games: number; standings: Standing[] };
  /** The last game that has a result, on the table or not, and what it added to the standings. */
  lastGame?: { startedAt: number; gained: Record<MemberId, number> };
  /** The host is showing everyone the evening's winner. */
  crowned?: true;
  /** Who has asked for another game, at the final count. */
  again?: MemberId[];
}

export interface RoomView extends Callable, EveningViews {
  code: string;
  game: GameId;
  phase: Phase;
  host: MemberId | null;
  locked: boolean;
  /** In joining order. */
  members: MemberView[];
  /** Who plays in the game on the table, in seat order. Empty when there is none. */
  seats: MemberId[];
  /** Of the last deal of this game. */
  options: object | null;
  /** What the next deal is drawn from, in place of the pictures. None of its faces is told. */
  deck?: { title: string; pairs: number };
  /** The last deal was a race. */
  mode?: "race";
  /** Holds until the next deal, a return to the lobby, or its member is host again. */
  notice: Notice | null;
  /** The last game ran too long, and ended without a result. Holds until the next deal. */
  hitMoveLimit: boolean;
  reactionsOff?: true;
  /** Someone idle has been called, and has yet to answer. */
  call?: Call;
}

/** What people's coming and going adds to a game's view. Each field is left out when there is nothing to say. */
export interface Absences {
  /** Everyone whose phone the table is waiting for, in seat order, while its status is `waiting`. */
  called?: MemberId[];
  /** When the pause began, while its status is `paused`. */
  pausedAt?: number;
  /** Who paused, if it was a host and not for want of players. */
  pausedBy?: MemberId;
  /** The milliseconds spent in pauses that have ended. */
  pausedFor?: number;
}

export type GameView<T extends GameTypes = GameTypes> = T["view"] & TableView & Absences & Callable;

/** The first on a connection is whole. Later ones leave out a part that has not changed. */
export interface Update {
  type: "update";
  now: number;
  you?: MemberId | null;
  room?: RoomView;
  /** In a race, this is a `RaceView`. */
  game?: GameView | null;
  /** For a racer alone. */
  board?: BoardView | null;
  events?: GameTypes["event"][];
}

/** All that a review or a replay needs. It holds no token and no room code. */
export interface FinishedGame<T extends GameTypes = GameTypes> {
  game: GameId;
  /** In seat order. */
  players: Pick<MemberView, "id" | "name" | "bot" | "colour" | "mark">[];
  startedAt: number;
  endedAt: number;
  /** The milliseconds between those two that were spent in pauses, if any. */
  pausedFor?: number;
  record: T["record"];
}

export interface RecordMessage extends FinishedGame {
  type: "record";
}

/** The last game that has a result, as it stood at its final count. */
export interface LastGameMessage {
  type: "last-game";
  game: GameId;
  /** In seat order. */
  players: MemberView[];
  view: GameView;
  /** `null` for someone who has no record of it, such as the watcher of a race. */
  record: FinishedGame | null;
}

export interface ReactionMessage {
  type: "reaction";
  member: MemberId;
  reaction: Reaction;
}

/** Sent only to a client that named its type among its `features`. */
type OptionalMessage =
  /** Are you there? Any message within a few seconds says so. */
  | { type: "probe" }
  /** The message with this `ref` was carried out, and all that it caused has been sent. */
  | { type: "done"; ref: number };

export type Feature = OptionalMessage["type"];

export type ServerMessage = Update | Refusal | RecordMessage | LastGameMessage | ReactionMessage | OptionalMessage;

/** The answer to `GET /api/rooms/:code`. */
export interface RoomSummary {
  code: string;
  game: GameId;
  phase: Phase;
  people: number;
  locked: boolean;
}

/** The answer to `GET /api/site`. */
export interface Site {
  /** Where other devices reach this server. Invite links start with it. */
  inviteOrigin: string;
}

export interface ApiError {
  error: {
    code:
      | "bad-request"
      | "forbidden"
      | "no-such-room"
      | "not-found"
      | "too-large"
      | "too-fast"
      | "server-error"
      | "day-used-up";
    message: string;
  };
}
