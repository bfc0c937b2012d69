import type { DeckLabel } from "../games/deck.ts";
import type { GameTypes, Help, MemberId, Skill, TableView } from "../games/game.ts";
import type { GameId } from "../games/list.ts";
import type { Deal, ModeId } from "./client-messages.ts";
import type { DrawingView, Prompt } from "./drawing.ts";
import type { BoardView } from "./race.ts";
import type { Reaction } from "./reactions.ts";
import type { Refusal } from "./refusals.ts";
import type { ReportMessage } from "./report.ts";

export type Phase = "lobby" | "table" | "playing" | "over";

export interface MemberView {
  id: MemberId;
  name: string;
  bot: Skill | null;
  /** A CSS colour on which dark text is readable. It is theirs for as long as they are a member. */
  colour: string;
  /** Their picture, such as "red star". A `name` that is the same, perhaps with a number, is to be read as that picture's. */
  mark?: string;
  /** They have a helping hand: 1 is a little, and 2 a lot. */
  help?: Exclude<Help, 0>;
  present: boolean;
  out: boolean;
  /** Someone who is not present, and has neither of these, is only away. */
  left?: true;
  /** With `left` too, it is a guest who was only taken away. */
  removed?: true;
  /** They turned out to be this other member, and are listed only because a finished game names them. */
  sameAs?: MemberId;
  /** The absent member whose seat they have asked the host for. */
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

interface Standing {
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
  /** To show and to type. It is the `longCode` once the room has been made to last. */
  code: string;
  /** For links, which then work for as long as the room lasts. */
  longCode: string;
  kept?: true;
  /** The game on the table is played apart, until this. Only the owner is then told of every member and seat. */
  closesAt?: number;
  game: GameId;
  phase: Phase;
  host: MemberId | null;
  /** A host who is not the owner is standing in. It is `null` while the owner's own device has no seat. */
  owner: MemberId | null;
  /** The owner runs the room from a big screen, and is not among the `members`. */
  presenter?: { present: boolean; namesHidden: boolean };
  locked: boolean;
  /** In joining order. */
  members: MemberView[];
  /** Those who are off that list, and still named in the standings or the last game. */
  former?: MemberView[];
  /** Who plays in the game on the table, in seat order. Empty when there is none. */
  seats: MemberId[];
  /** Of the last deal of this game. */
  options: object | null;
  /** What the next deal is drawn from, in place of the pictures. None of its faces is told. */
  deck?: DeckLabel & {
    pairs: number;
    /** The names of its lessons, if it has a few. */
    lessons?: string[];
    /** Most of its pairs have the same face twice, so it is no game face up. */
    twins?: true;
    /** Its cards are drawings, and all are dealt. With no `id`, they were drawn in this room. */
    drawn?: true;
    /** It has photos, so face down our pictures fill the rest of the board. */
    photos?: true;
  };
  /** Two stamps, which change with the artwork that everyone may fetch and with the rest. There is none without artwork. */
  artwork?: { shown: number; held: number };
  /** The room has photos or `collects` them, and so stays locked. */
  photos?: { collects: boolean };
  /** The players are drawing the cards for the next deal. */
  drawing?: DrawingView;
  /** The word that stands for each drawing which was taken out of the game on the table, by its face. */
  takenOut?: Record<string, string>;
  /** Of the last deal, unless it was in turns. */
  mode?: Exclude<ModeId, "turns">;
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
  /** For a watcher, with `you`: what gets it back into this room once that is locked. */
  pass?: string;
  room?: RoomView;
  /** In a race, this is a `RaceView`. */
  game?: GameView | null;
  /** For a racer alone. */
  board?: BoardView | null;
  events?: GameTypes["event"][];
  /** While the cards are being drawn: the words that are still to be drawn on this device. */
  prompts?: Prompt[];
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

/** The active player has picked a piece up, or with `null` has put it back. */
export interface LiftMessage {
  type: "lifted";
  turn: number;
  piece: number | null;
}

/** Someone who waits points at a piece, for the helped player whose turn it is. */
export interface PointMessage {
  type: "pointed";
  member: MemberId;
  turn: number;
  piece: number;
}

/** Who is outside and who is watching. It goes to the host and the owner, whenever it changes. */
export interface DoorMessage {
  type: "door";
  watchers: number;
  knocks: Knock[];
}

export interface Knock {
  id: string;
  /** `null` for a screen that wants to watch, and `NO_NAME` for someone whose name is hidden. */
  name: string | null;
  mark?: string;
  /** The absent member whose name that is. */
  namesake?: MemberId;
  /** They were removed from this room, so only its owner can let them in. */
  removed?: true;
}

/** Sent only to a client that named its type among its `features`. */
type OptionalMessage =
  | DoorMessage
  /** What the host is about to deal, until the phase changes. */
  | { type: "choosing"; deal: Deal | null }
  /** Are you there? Any message within a few seconds says so. */
  | { type: "probe" }
  /** The message with this `ref` was carried out, and all that it caused has been sent. */
  | { type: "done"; ref: number };

export type Feature = OptionalMessage["type"];

export type ServerMessage =
  | Update
  | Refusal
  | RecordMessage
  | ReportMessage
  | LastGameMessage
  | ReactionMessage
  | LiftMessage
  | PointMessage
  | OptionalMessage;

/** The answer to `GET /api/rooms/:code`. */
export interface RoomSummary {
  code: string;
  game: GameId;
  phase: Phase;
  people: number;
  locked: boolean;
  /** The owner, unless they present or the room is locked. */
  inviter?: FinishedGame["players"][number] | undefined;
  /** The pictures that are taken, if any are and the room is not locked. */
  marks?: string[];
}

/** The answer to `GET /api/site`. */
export interface Site {
  /** Where other devices reach this server. Invite links start with it. */
  inviteOrigin: string;
  /** Whoever runs the site has turned photos off. */
  photosOff?: true;
}

export interface ApiError {
  error: {
    code:
      | "bad-request"
      | "forbidden"
      | "no-such-room"
      | "not-found"
      | "out-of-date"
      | "too-large"
      | "too-fast"
      | "server-error"
      | "day-used-up";
    message: string;
    /** With `day-used-up`: it is the account's spending cap, which does not end at midnight. */
    spendingCap?: true;
  };
}
