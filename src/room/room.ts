import type { Deck } from "../games/deck.ts";
import type { GameTypes, MemberId, Skill } from "../games/game.ts";
import type { GameId } from "../games/list.ts";
import type { Board } from "../games/racing.ts";
import type { Random } from "../games/random.ts";
import type { Notice, Phase } from "../protocol/server-messages.ts";

/** Everything that a room knows, as plain JSON. It is never changed in place. */
export interface Room {
  code: string;
  game: GameId;
  /** The token that made the room, until it first joins and becomes host. */
  founder: string | null;
  host: MemberId | null;
  locked: boolean;
  /** In joining order. */
  members: Member[];
  /** How many ids have been given out, so that none is used twice. */
  admitted: number;
  /** The tokens of people who were removed. */
  barred: string[];
  stage: { kind: "lobby" } | { kind: "table" } | Match | Race;
  /** Outlives each match, so that a move meant for one game cannot land in the next. */
  turn: number;
  lastOptions: Partial<Record<GameId, object>>;
  lastMode?: "race";
  /** It is stored in a row of its own. */
  deck?: Deck;
  notice: Notice | null;
  hitMoveLimit: boolean;
  holdup: Holdup | null;
  evening: Evening;
  /** When the last game that has a result began. */
  lastGame: number | null;
  reactionsOff: boolean;
  lastActivity: number;
}

export type Member = Person | Guest | Bot;

interface MemberBase {
  id: MemberId;
  name: string;
  colour: string;
  /** The picture that they have chosen to stand for them, in place of their initial. */
  mark?: string;
  /** Deals in a row at which there was no seat for them. */
  gamesWaited: number;
}

interface Bot extends MemberBase {
  kind: "bot";
  /** Its skill, under the name that the protocol has for it. */
  level: Skill;
}

/** Plays on their owner's device, and so has no token and no presence of their own. */
export interface Guest extends MemberBase {
  kind: "guest";
  owner: MemberId;
  out: boolean;
  removed: boolean;
}

export interface Person extends MemberBase, Attendance {
  kind: "person";
  token: string;
  /** When they last left, renamed or claimed. Stored, since that limit spans longer than a room stays awake. */
  recentChanges: number[];
  /** The absent person who they say they are, until the host has answered. */
  claims?: MemberId;
}

/** Whether someone is here to play. */
export interface Attendance {
  presence: Presence;
  out: boolean;
  /** The table waited for their phone in vain, and will not wait again until they have reconnected. */
  missedCall: boolean;
}

export type Presence =
  | { kind: "connected" }
  /** The stages of having no connection. `since` is when the last one closed. */
  | { kind: "dropped" | "away" | "long-away"; since: number }
  | { kind: "left" | "removed" };

/** One game in turns, from its deal until the table is cleared. */
export interface Match {
  kind: "match";
  seats: MemberId[];
  state: GameTypes["state"];
  startedAt: number;
  /** The milliseconds spent in pauses that have ended. */
  pausedFor: number;
  moves: number;
  timer: Timer;
}

export type Timer =
  | { kind: "clock"; until: number | null }
  | { kind: "call" | "interval" | "bot-pause"; until: number }
  /** With no `order` it lasts for as long as nobody is here to play. */
  | { kind: "paused"; since: number; order?: PauseOrder }
  | { kind: "over"; endedAt: number };

interface PauseOrder {
  by: MemberId;
  /** What was left of a clock or an interval, in milliseconds. */
  left: number | null;
}

/** Everyone plays at once, each on a board of their own. */
export interface Race {
  kind: "race";
  seats: MemberId[];
  /** In seat order. Each is stored in a row of its own. */
  boards: Board[];
  /** When the count ends, or would have without a pause. */
  startedAt: number;
  pausedFor: number;
  timer:
    | { kind: "count" | "running" }
    /** Unless it is `by` a host, it lasts until those who were cut off by `lostAt` are back, or count as away. */
    | { kind: "paused"; since: number; lostAt: number; by: MemberId | null }
    | { kind: "over"; endedAt: number };
}

/** A wait for one member that no clock will end, while someone else is kept waiting. */
export interface Holdup {
  member: MemberId;
  turn: number;
  /** When it began, or they last did anything. */
  since: number;
  /** How many calls they have answered during it. */
  answered: number;
  call: { by: MemberId; until: number } | null;
}

export interface Evening {
  games: number;
  /** Best first. */
  tallies: Tally[];
  /** The host has put the winner on every screen. */
  crowned: boolean;
  /** Who has asked, at this final count, for another game. */
  again: MemberId[];
}

export interface Tally {
  member: MemberId;
  /** Only once the room has forgotten the member. */
  name?: string;
  points: number;
  wins: number;
  /** In the last game. */
  gained: number;
}

export const NEW_EVENING: Evening = { games: 0, tallies: [], crowned: false, again: [] };

/** Time and chance, which a room is given and never takes for itself. */
export interface World {
  now: number;
  random: Random;
}

export interface Change {
  room: Room;
  events: GameTypes["event"][];
}

export function newRoom(code: string, game: GameId, founder: string, now: number): Room {
  return {
    code,
    game,
    founder,
    host: null,
    locked: false,
    members: [],
    admitted: 0,
    barred: [],
    stage: { kind: "lobby" },
    turn: 0,
    lastOptions: {},
    notice: null,
    hitMoveLimit: false,
    holdup: null,
    evening: NEW_EVENING,
    lastGame: null,
    reactionsOff: false,
    lastActivity: now,
  };
}

export function phaseOf({ stage }: Room): Phase {
  if (stage.kind === "lobby" || stage.kind === "table") return stage.kind;
  return stage.timer.kind === "over" ? "over" : "playing";
}

export function seatsOf({ stage }: Room): MemberId[] {
  return "seats" in stage ? stage.seats : [];
}

export function withoutEvents(room: Room): Change {
  return { room, events: [] };
}

/** Every other field is the very same. */
export function differsOnlyIn<Item extends object>(one: Item, other: Item, ...excepted: (keyof Item)[]): boolean {
  const keys = Object.keys({ ...one, ...other }) as (keyof Item)[];
  return keys.every((key) => one[key] === other[key] || excepted.includes(key));
}
