// Nobody holds the table up. Where no clock would end a wait, the others can call whoever it is for.
// The minute before they may is only ever compared with the time, so its passing wakes nothing and writes nothing.
import type { MemberId } from "../games/game.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { activeSeat, runningMatch } from "./match.ts";
import { attendanceOf, heldBy, holderOf, isPresent, people, playsOn, seatsHeldBy, withMember } from "./members.ts";
import { runningRace } from "./race.ts";
import { type Holdup, type Person, phaseOf, type Room } from "./room.ts";

const PATIENCE = 60_000;
/** Each call that is answered adds a minute to the wait before the next, so that calling cannot be used to pester. */
const MOST_PATIENCE = 5 * PATIENCE;
const ANSWER_WITHIN = 20_000;

/** Keeps track of whom the others are waiting for, and since when. */
export function followHoldup(room: Room, now: number): Room {
  const { holdup, turn } = room;
  const member = awaitedMember(room);
  if (member === null || callersOf(room, member).length === 0) return holdup ? { ...room, holdup: null } : room;
  if (holdup?.member === member && holdup.turn === turn) return room;
  return { ...room, holdup: { member, turn, since: now, answered: 0, call: null } };
}

/** Whatever the awaited person does shows that they are there. So it answers a call, and starts the wait again. */
export function noteSignOfLife(room: Room, person: MemberId, now: number): Room {
  const { holdup } = room;
  if (!holdup || holderOf(room, holdup.member)?.id !== person) return room;
  return { ...room, holdup: { ...holdup, since: now, answered: holdup.answered + (holdup.call ? 1 : 0), call: null } };
}

export function call(room: Room, caller: Person, member: MemberId, now: number): Room | Refusal {
  const { holdup } = room;
  if (holdup?.member !== member) return refuse("no-such-member", "not-awaited");
  if (!callersOf(room, member).some(({ id }) => id === caller.id)) return refuse("not-seated", "only-players-call");
  // Two may call at once. The second does not give the call more time.
  if (holdup.call) return room;
  if (now < callableAt(holdup)) return refuse("too-soon", "call-too-soon");
  return { ...room, holdup: { ...holdup, call: { by: caller.id, until: now + ANSWER_WITHIN } } };
}

/** With no answer, everyone on that device sits out, and the earliest-joined person who plays on takes a host's role. */
export function endUnansweredCall(room: Room, now: number): Room {
  const idler = room.holdup && now >= callEndsAt(room) && holderOf(room, room.holdup.member);
  if (!idler) return room;
  const benched = heldBy(room, idler.id).reduce((rest, member) => withMember(rest, { ...member, out: true }), room);
  const heir = idler.id === room.host ? peopleWhoPlay(benched)[0] : undefined;
  return { ...benched, host: heir?.id ?? room.host, holdup: null };
}

export function callableAt({ since, answered }: Holdup): number {
  return since + Math.min(PATIENCE * (answered + 1), MOST_PATIENCE);
}

export function callEndsAt({ holdup }: Room): number {
  return holdup?.call?.until ?? Infinity;
}

/** The player whose move has no clock, or the host while no game moves. Someone who is away has deadlines of their own. */
function awaitedMember(room: Room): MemberId | null {
  const race = runningRace(room);
  if (race && !(race.timer.kind === "paused" && race.timer.by)) return null;
  const match = runningMatch(room);
  if (match && match.timer.kind !== "paused") {
    return match.timer.kind === "clock" && match.timer.until === null ? activeSeat(room, match) : null;
  }
  return room.host !== null && isPresent(attendanceOf(room, room.host)) ? room.host : null;
}

/** The other players. Where there are none, as between games or in Solitary, it is those who are waiting to play. */
function callersOf(room: Room, member: MemberId): Person[] {
  const awaited = holderOf(room, member);
  const others = peopleWhoPlay(room).filter((person) => person !== awaited);
  const isPlaying = ({ id }: Person): boolean => seatsHeldBy(room, id).some((seat) => !attendanceOf(room, seat).out);
  const players = phaseOf(room) === "playing" ? others.filter(isPlaying) : [];
  return players.length > 0 ? players : others;
}

/** Present, and not everyone on their device sits out. */
function peopleWhoPlay(room: Room): Person[] {
  return people(room).filter((one) => isPresent(one) && (!one.out || playsOn(room, one.id)));
}
