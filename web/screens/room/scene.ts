import type { RoomView } from "../../../src/protocol/server-messages.ts";
import type { RoomConnection } from "../../connection/room-connection.ts";
import type { Company, Player } from "../../games/game-ui.ts";
import { findPlayer, toPlayers } from "../../players.ts";

/** A room as one screen sees it. */
export interface Scene {
  connection: RoomConnection;
  room: RoomView;
  /** Everyone listed, in joining order. */
  members: Player[];
  /** Missing on a TV. */
  me: Player | undefined;
  host: Player | undefined;
  hosting: boolean;
  /** Those in the game on the table. */
  company: Company;
}

export function sceneOf(connection: RoomConnection, room: RoomView): Scene {
  const members = toPlayers(room.members);
  const me = findPlayer(members, connection.you.value);
  const players = room.seats.flatMap((id) => findPlayer(members, id) ?? []);
  return {
    connection,
    room,
    members,
    me,
    host: findPlayer(members, room.host),
    hosting: me?.id === room.host,
    company: { you: me && players.includes(me) ? me.id : null, players },
  };
}

/** The people who could take over as host. */
export function otherPeoplePresent({ members, me }: Scene): Player[] {
  return members.filter((member) => member.present && !member.bot && member !== me);
}
