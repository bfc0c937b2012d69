// A mode is one way of playing any game, such as in turns or as a race. The rest of the room knows it only through this.
import type { GameTypes, MemberId } from "../../games/game.ts";
import type { ClientMessage, Deal } from "../../protocol/client-messages.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import type { Report } from "../../protocol/report.ts";
import type { Absences, FinishedGame, Update } from "../../protocol/server-messages.ts";
import { type Change, type Dealt, type Room, type Stage, type World, withoutEvents } from "../room.ts";

export interface Mode<Game extends Stage = Stage> {
  /** A deal that cannot be undone takes the owner. */
  dealtBy: "host" | "owner";
  deal(room: Room, deal: Deal, world: World): Room | Change | Refusal;
  /** The `spare` member has been given this `seat`, and is no more. A mode in which both may have played joins the two. */
  mergeSeats(room: Room<Game>, spare: MemberId, seat: MemberId, world: World): Room;
  carryOut(room: Room<Game>, sender: MemberId, command: PlayCommand, world: World): Room | Change | Refusal;
  /** Why everyone may not be shown this piece in the sender's hand, or `null` if they may. */
  objectionToLift(room: Room<Game>, sender: MemberId, lift: Lift): Refusal | null;
  /** The same for a piece that the sender points at. */
  objectionToPoint(room: Room<Game>, sender: MemberId, point: Point): Refusal | null;
  /** Brings the game into line with who is here. It is called after every change. */
  follow(room: Room<Game>, world: World, before: Room): Change;
  /** Gives whoever is to move the help that their seat has. It is called after `follow`, with the room `before` the change. */
  giveHelp(before: Room, room: Room<Game>, world: World): Room;
  awaits(room: Room<Game>): Awaited;

  timerEndsAt(room: Room<Game>): number;
  /** Does what the timer was set for. It is called only once that has run out. */
  runTimer(room: Room<Game>, world: World): Change;
  /** The keys of the rows that this game has in `room.rows`, which are deleted with it. */
  rowKeys(room: Room<Game>): string[];

  /** The state of each board, secrets and all. */
  states(room: Room<Game>): GameTypes["state"][];

  /** All that one viewer may see of the game. A watcher is `null`. */
  views(room: Room<Game>, viewer: MemberId | null, now: number): GameParts;
  /** What a change tells whom. There is no room `before` if it dealt this game. */
  updates(before: Room<Game> | null, change: Change, now: number): GameUpdates;
  /** What each person must be told beyond the others, as the game leaves the table. */
  cleared(room: Room<Game>): [MemberId, GameParts][];
  /** For a game that is played apart: the players whom everyone may know of. */
  namedToAll(room: Room<Game>): MemberId[];
  /** Whether `updates` may say `paced`. */
  isPaced: boolean;
  record(room: Room<Game>, viewer: MemberId | null): FinishedGame | Refusal;
  /** For the owner alone. */
  report(room: Room<Game>, now: number): Report | null;
}

/** The messages that go to the mode of the game on the table. Each mode refuses those that are another's. */
type PlayCommand = Extract<
  ClientMessage,
  { type: "move" | "prepare-move" | "pause" | "lift-curtain" | "end-race" | "begin" | "step-away" | "close" }
>;

export type Lift = Extract<ClientMessage, { type: "lift" }>;
export type Point = Extract<ClientMessage, { type: "point" }>;

export type Awaited =
  /** Nothing moves until the host does something. */
  | { kind: "host" }
  | { kind: "move"; seat: MemberId; hasClock: boolean }
  /** Time alone moves the game on. A `brief` wait is over within two seconds, and no alarm is set for it. */
  | { kind: "time"; brief?: boolean };

export type GameParts = Pick<Update, "game" | "board" | "events">;

export interface GameUpdates {
  everyone: GameParts;
  byPerson: Map<MemberId, GameParts>;
  /** The public view has changed, and is left out of `everyone` to be sent at a pace that a crowd can bear. */
  paced?: boolean;
}

export const NOT_PLAYING = refuse("wrong-phase", "not-playing");
export const NOT_OVER = refuse("wrong-phase", "not-over");
export const PAUSED = refuse("wrong-phase", "paused");
export const NO_RACE = refuse("wrong-phase", "no-race");

/** The mode of an empty table. Other modes start from it. */
export const NO_GAME: Omit<Mode, "deal"> = {
  dealtBy: "host",
  mergeSeats: (room) => room,
  carryOut: (_room, _sender, { type }) => (type === "end-race" ? NO_RACE : NOT_PLAYING),
  objectionToLift: () => NOT_PLAYING,
  objectionToPoint: () => NOT_PLAYING,
  follow: withoutEvents,
  giveHelp: (_before, room) => room,
  awaits: () => ({ kind: "host" }),
  timerEndsAt: () => Infinity,
  runTimer: withoutEvents,
  rowKeys: () => [],
  states: () => [],
  views: () => ({ game: null }),
  updates: (before) => ({ everyone: before ? {} : { game: null }, byPerson: new Map() }),
  cleared: () => [],
  namedToAll: () => [],
  isPaced: false,
  record: () => NOT_OVER,
  report: () => null,
};

/** What any game's view says of its pauses. `pausedAt` is when the present one began, if there is one. */
export function pauseView(
  { pausedBy, pausedFor }: Pick<Dealt, "pausedBy" | "pausedFor">,
  pausedAt: number | null,
): Absences {
  return { ...(pausedAt !== null && { pausedAt }), ...(pausedBy && { pausedBy }), ...(pausedFor > 0 && { pausedFor }) };
}
