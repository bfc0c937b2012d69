import { useComputed } from "@preact/signals";
import type { RoomView } from "../../src/protocol/server-messages.ts";
import type { Player, Viewpoint } from "../ui/players.tsx";
import { findPlayer, toPlayers } from "../ui/players.tsx";
import type { Session } from "./session.ts";

/** A room as one screen sees it. */
export interface Visit {
  session: Session;
  /** Where the room runs. Nobody else can come to one on the device, and it is put away rather than left. */
  place: "server" | "device";
  room: RoomView;
  /** Everyone listed, in joining order. */
  members: Player[];
  /** Missing on a TV. */
  me: Player | undefined;
  host: Player | undefined;
  hosting: boolean;
  /** Those in the game on the table. */
  viewpoint: Viewpoint;
}

/** `null` until the room has sent its first update. The object changes only when the room or "you" does. */
export function useVisit(session: Session, place: Visit["place"] = "server"): Visit | null {
  return useComputed(() => session.room.value && visitOf(session, session.room.value, place)).value;
}

function visitOf(session: Session, room: RoomView, place: Visit["place"]): Visit {
  const members = toPlayers(room.members);
  const me = findPlayer(members, session.you.value);
  // In a room on the device everyone is at the same one, and that goes without saying.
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

/** From when whoever holds the table up can be called, by the server's clock. */
export function callableAt({ session, room }: Visit): number {
  return session.frame.value?.view.callableAt ?? room.callableAt ?? Infinity;
}
