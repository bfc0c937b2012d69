import { useComputed } from "@preact/signals";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Player, Viewpoint } from "../ui/players.tsx";
import { findPlayer, toPlayers } from "../ui/players.tsx";
import type { Session } from "./session.ts";

/** A room as one screen sees it. */
export interface Visit {
  session: Session;
  /** Where the room runs. Nobody else can join a room on the device, and leaving one saves it for later. */
  place: "server" | "device";
  room: RoomView;
  /** Everyone listed, in joining order. */
  members: Player[];
  /** The member at this screen. A TV has none. */
  me: Player | undefined;
  host: Player | undefined;
  hosting: boolean;
  /** The players of the current game, and which of them are at this screen. */
  viewpoint: Viewpoint;
}

/** `null` until the room has sent its first update. The object changes only when the room or "you" does. */
export function useVisit(session: Session, place: Visit["place"] = "server"): Visit | null {
  return useComputed(() => session.room.value && visitOf(session, session.room.value, place)).value;
}

function visitOf(session: Session, room: RoomView, place: Visit["place"]): Visit {
  const members = toPlayers(room.members);
  const me = findPlayer(members, session.you.value);
  // On the device every player is at the same screen, so no guest is labelled with an owner.
  if (place === "server") for (const member of members) member.owner = members.find(({ id }) => id === member.guestOf);
  const players = room.seats.flatMap((id) => findPlayer(members, id) ?? []);
  const held = players.filter(({ id, guestOf, removed }) => !removed && (guestOf ?? id) === me?.id).map(({ id }) => id);
  return {
    session,
    place,
    room,
    members,
    me,
    host: findPlayer(members, room.host),
    hosting: me?.id === room.host,
    viewpoint: { you: me && held.length === 1 && players.includes(me) ? me.id : null, held, players },
  };
}

/** The people who could take over as host. */
export function otherPeoplePresent({ members, me }: Visit): Player[] {
  return members.filter((member) => member.present && !member.bot && !member.guestOf && member !== me);
}

/** The server's time from which the player whom everyone is waiting for can be called. */
export function callableAt({ session, room }: Visit): number {
  return session.frame.value?.view.callableAt ?? room.callableAt ?? Infinity;
}
