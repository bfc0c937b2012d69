import type { GameTypes, Help, MemberId, Skill } from "../games/game.ts";
import type { GameId } from "../games/list.ts";
import { below, type Random } from "../games/random.ts";
import type { ModeId } from "../protocol/client-messages.ts";
import type { ReportedDeck } from "../protocol/report.ts";
import { shortCode } from "../protocol/room-code.ts";
import type { Notice, Phase, RoomView } from "../protocol/server-messages.ts";
import { NO_ROWS, type Rows } from "./rows.ts";

/** Everything that a room knows. It is never changed in place, and all but `rows` is plain JSON. */
export interface Room<OnTheTable extends Stage = Stage> {
  code: string;
  /** These five say how long the room lasts, and which code opens it: see lasting.ts. */
  longCode: string;
  shortCodeUntil?: number;
  kept?: true | undefined;
  closesAt?: number;
  deleted?: true;
  game: GameId;
  /** The token of the owner's own device. It is `null` from when they leave until someone is here to take over. */
  ownerToken: string | null;
  /** Who holds the host's role while the owner cannot. */
  standIn: MemberId | null;
  locked: boolean;
  /** Every watcher is told this, and shows it to get back into a locked room. */
  watchPass: string;
  /** In joining order. */
  members: Member[];
  /** How many ids have been given out, so that none is used twice. */
  admitted: number;
  stage: OnTheTable;
  /** The turn number outlives each game, so that a move meant for one cannot land in the next. */
  turn: number;
  lastOptions: Partial<Record<GameId, object>>;
  lastMode: ModeId;
  /** The title and size of the host's deck, whose pairs are in `rows`. */
  deck: RoomView["deck"] | null;
  /** How many photos and drawings are in `rows`, and how often those that are shown and those that are held have changed. */
  artwork?: { count: number; shown: number; held: number };
  /** It is there while the room has photos or `collects` them. The tokens that are `keptOut` have to knock. */
  photos?: { until: number; collects: boolean; keptOut: string[] } | undefined;
  /** The word that stands for each drawing which was taken out of the game on the table. */
  takenOut?: Record<string, string> | undefined;
  notice: Notice | null;
  hitMoveLimit: boolean;
  wait: Wait | null;
  evening: Evening;
  /** The last game that has a result, and every member whom it names. */
  lastGame: { deal: number; startedAt: number; members: MemberId[] } | null;
  reactionsOff: boolean;
  /** Everyone goes by their picture, until the room's presenter says otherwise. */
  namesHidden: boolean;
  lastActivity: number;
  rows: Rows;
}

export type Member = Person | Guest | Bot;

interface MemberBase {
  id: MemberId;
  name: string;
  colour: string;
  /** The picture that stands for them in place of their initial. It has a number, as in "red star 2", if it is shared. */
  mark?: string | undefined;
  /** The name that a presenter gave them. For as long as it is theirs, it is not hidden. */
  approvedName?: string | undefined;
  /** Deals in a row at which there was no seat for them. */
  gamesWaited: number;
}

interface Human extends MemberBase {
  out: boolean;
  help?: Help | undefined;
  /** The absent member who they say they are, until the host has answered. */
  claims?: MemberId | undefined;
}

/** A bot or a guest who was taken away keeps their points and can be added again. One who was removed is shown nowhere. */
type Gone = "taken-away" | "removed";

interface Bot extends MemberBase {
  kind: "bot";
  skill: Skill;
  gone?: Gone | undefined;
}

/** A guest plays on their holder's device, and so has no token and no presence of their own. */
export interface Guest extends Human {
  kind: "guest";
  holder: MemberId;
  gone?: Gone | undefined;
}

export interface Person extends Human {
  kind: "person";
  token: string;
  /** The token that had this seat until a stand-in gave it away. It can take the seat back. */
  lentBy?: string | undefined;
  presence: Presence;
  /** They did not answer a call. Until they are heard again, their turns are skipped and they cannot be host. */
  missedCall: boolean;
  /** When they last left, renamed or claimed. Stored, since that limit spans longer than a room stays awake. */
  recentChanges: number[];
  /** They turned out to be this other member. Their own entry stays only while a finished game names it. */
  sameAs?: MemberId;
  /** See attendance/presenter.ts. */
  presents?: true;
}

export type Presence =
  | { kind: "connected" }
  /** The stages of having no connection. `since` is when the last one was lost. */
  | { kind: "dropped" | "away" | "long-away"; since: number }
  | { kind: "left" | "removed" };

export type Stage = { kind: "lobby" } | { kind: "table" } | DrawingRound | Dealt;

/** The table while the players draw its cards. See drawing/index.ts. */
export interface DrawingRound {
  kind: "drawing";
  artists: MemberId[];
  /** As faces. */
  words: string[];
  /** Of the deck that the drawings will make, and of its words. */
  title: string;
  lang: string | undefined;
  /** Two for each `word`, which is a place in `words`. */
  prompts: { id: string; artist: MemberId; word: number; done?: true }[];
  startedAt: number;
  pausedBy: MemberId | null;
  clock: { until: number } | { left: number };
}

/** What every mode keeps of a game, from its deal until the table is cleared. */
export interface Dealt {
  kind: ModeId;
  /** The game's first turn number, which no other game of this room has. */
  deal: number;
  seats: MemberId[];
  /** Who plays in each seat that is not simply its own member's. */
  teams?: Record<MemberId, MemberId[]>;
  /** For the report of a mode that has one. */
  deck?: ReportedDeck;
  startedAt: number;
  /** A game that has this is played apart: each player comes when they like, and nobody is there to run it. */
  closesAt?: number;
  /** The milliseconds spent in pauses that have ended. */
  pausedFor: number;
  /** The host who has paused the game, if one has. */
  pausedBy: MemberId | null;
  /** Each mode has timers of its own. Those of the kinds "paused" and "over" mean the same in all. */
  timer: { kind: string };
}

/** A wait for one member that no clock will end, while someone else is kept waiting. */
export interface Wait {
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
  scores: Score[];
  /** The host has put the winner on every screen. */
  crowned: boolean;
  /** Who has asked, at this final count, for another game. */
  again: MemberId[];
}

export interface Score {
  member: MemberId;
  points: number;
  wins: number;
  /** The points and the win of the last game. */
  gained: number;
  won: boolean;
}

export const NEW_EVENING: Evening = { games: 0, scores: [], crowned: false, again: [] };

/** Time and chance, which a room is given and never takes for itself. */
export interface World {
  now: number;
  random: Random;
}

export interface Change {
  room: Room;
  events: GameTypes["event"][];
}

export function newRoom(longCode: string, game: GameId, ownerToken: string, { now, random }: World): Room {
  return {
    code: shortCode(longCode),
    longCode,
    game,
    ownerToken,
    standIn: null,
    locked: false,
    watchPass: newSecret(random),
    members: [],
    admitted: 0,
    stage: { kind: "lobby" },
    turn: 0,
    lastOptions: {},
    lastMode: "turns",
    deck: null,
    notice: null,
    hitMoveLimit: false,
    wait: null,
    evening: NEW_EVENING,
    lastGame: null,
    reactionsOff: false,
    namesHidden: false,
    lastActivity: now,
    rows: NO_ROWS,
  };
}

export function newSecret(random: Random): string {
  return Array.from({ length: 16 }, () => below(36, random).toString(36)).join("");
}

export function dealtGame({ stage }: Room): Dealt | null {
  return "seats" in stage ? stage : null;
}

export function isPlayedApart({ stage }: Room): boolean {
  return "closesAt" in stage;
}

export function phaseOf({ stage }: Room): Phase {
  if (!("seats" in stage)) return stage.kind === "lobby" ? "lobby" : "table";
  return stage.timer.kind === "over" ? "over" : "playing";
}

export function withStage<Changed extends Room>(room: Changed, changes: Partial<Changed["stage"]>): Changed {
  return { ...room, stage: { ...room.stage, ...changes } };
}

export function withoutEvents(room: Room): Change {
  return { room, events: [] };
}

/** Nearly every move on a board changes nothing but that board's row, and is then saved and sent more cheaply. */
export function differsOnlyInRows(before: Room, room: Room): boolean {
  const isKept = (key: keyof Room) => key === "rows" || key === "lastActivity" || before[key] === room[key];
  return before.rows !== room.rows && (Object.keys(room) as (keyof Room)[]).every(isKept);
}

/** Compares plain JSON. Parts of a room are mostly shared, so it seldom has to look far. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (!isObject(one) || !isObject(other)) return false;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
