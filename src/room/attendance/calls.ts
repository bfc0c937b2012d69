// Nobody holds the table up. Where no clock would end a wait, the others can call whoever it is for.
// The minute before they may is only ever compared with the time, so its passing wakes nothing and writes nothing.
import type { MemberId } from "../../games/game.ts";
import { type Refusal, refuse } from "../../protocol/refusals.ts";
import {
  findMember,
  heldBy,
  isConnected,
  isPresent,
  isPresenter,
  people,
  playingHolders,
  seatOf,
  withMember,
} from "../members.ts";
import type { Awaited } from "../modes/mode.ts";
import { type Person, phaseOf, type Room, type Wait } from "../room.ts";
import { hostOf } from "./host.ts";

const PATIENCE = 60_000;
/** Each call that is answered adds a minute to the wait before the next, so that calling cannot be used to pester. */
const MOST_PATIENCE = 5 * PATIENCE;
const ANSWER_WITHIN = 20_000;

/** Keeps track of whom the others are waiting for, and since when. */
export function followWait(room: Room, awaited: Awaited, now: number): Room {
  const { wait, turn } = room;
  const member =
    awaited.kind === "host" ? hostOf(room) : awaited.kind === "move" && !awaited.hasClock ? awaited.seat : null;
  // A teacher may talk for as long as they like.
  const isPlayer = member && !isPresenter(findMember(room, member));
  const canBeCalled = isPlayer && isPresent(seatOf(room, member)) && people(room).some(isConnected);
  if (!canBeCalled || callersOf(room, member).size === 0) return wait ? { ...room, wait: null } : room;
  if (wait?.member === member && wait.turn === turn) return room;
  return { ...room, wait: { member, turn, since: now, answered: 0, call: null } };
}

/** Whatever a person does shows that they are there. It answers a call, even a missed one, and starts a wait for them again. */
export function noteSignOfLife(room: Room, person: Person, now: number): Room {
  const { wait } = room;
  const heard = person.missedCall ? withMember(room, { ...person, missedCall: false }) : room;
  if (!wait || seatOf(room, wait.member).holder !== person.id) return heard;
  return { ...heard, wait: { ...wait, since: now, answered: wait.answered + (wait.call ? 1 : 0), call: null } };
}

export function call(room: Room, caller: Person, member: MemberId, now: number): Room | Refusal {
  const { wait } = room;
  if (wait?.member !== member) return refuse("no-such-member", "not-awaited");
  if (!callersOf(room, member).has(caller.id)) return refuse("not-seated", "only-players-call");
  // Two may call at once. The second does not give the call more time.
  if (wait.call) return room;
  if (now < callableAt(wait)) return refuse("too-soon", "call-too-soon");
  return { ...room, wait: { ...wait, call: { by: caller.id, until: now + ANSWER_WITHIN } } };
}

/** With no answer, everyone on that device sits out. */
export function endUnansweredCall(room: Room, now: number): Room {
  const idler = room.wait && now >= callEndsAt(room) && seatOf(room, room.wait.member).holder;
  if (!idler) return room;
  const benched = heldBy(room, idler).map((one) => ({
    ...one,
    out: true,
    ...(one.id === idler && { missedCall: true }),
  }));
  return { ...benched.reduce(withMember, room), wait: null };
}

export function callableAt({ since, answered }: Wait): number {
  return since + Math.min(PATIENCE * (answered + 1), MOST_PATIENCE);
}

export function callEndsAt({ wait }: Room): number {
  return wait?.call?.until ?? Infinity;
}

/** The other players. Where there are none, as between games or in Solitary, it is those who are waiting to play. */
function callersOf(room: Room, member: MemberId): Set<MemberId> {
  const awaited = seatOf(room, member).holder;
  const seats = room.members.map(({ id }) => seatOf(room, id)).filter((seat) => isPresent(seat) && !seat.out);
  const others = seats.flatMap(({ holder }) => (holder && holder !== awaited ? holder : []));
  const playing = phaseOf(room) === "playing" ? playingHolders(room) : new Set();
  const players = others.filter((holder) => playing.has(holder));
  return new Set(players.length > 0 ? players : others);
}
