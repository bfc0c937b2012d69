import { useComputed } from "@preact/signals";
import { theHost } from "#words/session";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Player, Viewpoint } from "../ui/players.tsx";
import { findPlayer, isRemoved, toPlayers } from "../ui/players.tsx";
import type { Session } from "./session.ts";

/** A room as one screen sees it. */
export interface Visit {
  session: Session;
  /** Where the room runs. Nobody else can join a room on the device, and leaving one saves it for later. */
  place: "server" | "device";
  room: RoomView;
  /** Everyone on the list, in joining order. */
  members: Player[];
  /** Those who have gone, and whose names are still on some screen. */
  former: Player[];
  /** The member at this screen. A TV has none, and nor has a presenter. */
  me: Player | undefined;
  /** Everyone who plays on this device: that member, and their guests. */
  mine: Player[];
  /** The room's owner, or whoever is standing in. */
  host: Player | undefined;
  /** This screen has a host's controls. An owner keeps them while someone stands in. */
  hosting: boolean;
  /** This screen may also do what cannot be undone. */
  owning: boolean;
  /** One person is playing by themselves, on the device. */
  alone: boolean;
  /** The game on the table is played apart, by each when they like. Nobody waits for anyone, or has to stay. */
  apart: boolean;
  /** The players of the current game, and which of them are at this screen. */
  viewpoint: Viewpoint;
}

const NOBODY = { bot: null, colour: "", initial: "", holder: null, out: true };

/** `null` until the room has sent its first update. The object changes only when the room or "you" does. */
export function useVisit(session: Session, place: Visit["place"] = "server"): Visit | null {
  return useComputed(() => session.room.value && visitOf(session, session.room.value, place)).value;
}

export function visitOf(session: Session, room: RoomView, place: Visit["place"]): Visit {
  const listed = toPlayers(room.members);
  const you = session.you.value;
  const me = findPlayer(listed, you);
  // On the device every player is at the same screen, so no guest is said to be anyone's.
  if (place === "server") for (const one of listed) one.broughtBy = findPlayer(listed, one.guestOf ?? null);
  // A game names its players until it is cleared away, even one who was removed or has turned out to be someone else.
  const members = listed.filter(({ removed, sameAs }) => !removed && !sameAs);
  const takenAway = listed.filter((one) => one.removed && !isRemoved(one));
  const players = room.seats.flatMap((id) => findPlayer(listed, id) ?? []);
  const isMine = ({ holder }: Player) => holder === me?.id;
  const held = players.filter(isMine);
  const owning = you !== null && you === room.owner;
  // A presenter is on no list, and the sentences about a host need someone to name.
  const presenter = room.presenter && { id: room.owner ?? "", name: theHost, ...room.presenter, ...NOBODY };
  return {
    session,
    place,
    room,
    members,
    former: [...takenAway, ...toPlayers(room.former ?? [])],
    me,
    mine: members.filter(isMine),
    host: findPlayer(presenter ? [presenter, ...members] : members, room.host),
    hosting: owning || me?.id === room.host,
    owning,
    alone: place === "device" && members.length === 1,
    apart: "closesAt" in room,
    viewpoint: {
      you: me && held[0] && !held.some(({ guestOf }) => guestOf) ? me.id : null,
      held: held.map(({ id }) => id),
      players,
    },
  };
}

/** Everyone whose name is on some screen. */
export function everyoneIn({ members, former }: Visit): Player[] {
  return [...members, ...former];
}

/** The people who could take over as host, in the order in which the room would choose them. */
export function otherPeoplePresent({ members, me }: Visit): Player[] {
  const others = members.filter((member) => member.present && member.holder === member.id && member !== me);
  const unfitness = ({ out, help, goesByPicture }: Player) => (out ? 2 : 0) + (help || goesByPicture ? 1 : 0);
  return others.sort((one, other) => unfitness(one) - unfitness(other));
}

/** The server's time from which the player whom everyone is waiting for can be called. */
export function callableAt({ session, room }: Visit): number {
  return session.frame.value?.view.callableAt ?? room.callableAt ?? Infinity;
}
