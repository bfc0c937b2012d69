// Who is knocking at a locked room, and how many are watching. Both are known from the sockets alone, so neither costs a row.
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { DoorMessage, Knock } from "../protocol/server-messages.ts";
import { hostOf, isOwner, mayHaveStandIn, ownerOf } from "../room/attendance/host.ts";
import type { Arrival } from "../room/attendance/joining.ts";
import { absentNamesake, wasRemoved } from "../room/attendance/knocking.ts";
import { shownName } from "../room/member-view.ts";
import { findMember, isPresent, people, personWithToken } from "../room/members.ts";
import { cleanName } from "../room/names.ts";
import { pictureIn } from "../room/pictures.ts";
import { newSecret, type Room, type World } from "../room/room.ts";
import { type Connection, type Connections, memberOn, type Role } from "./connections.ts";

type Knocking = Extract<Role, { kind: "knocking" }>;

export class Door {
  readonly #connections: Connections;
  /** What each host's connection was last told. After hibernation they are simply told again. */
  readonly #told = new WeakMap<Connection, string>();
  /** Comparing names is slow, so the list is built again only when this has changed. */
  #last: { members: Room["members"]; key: string; knocks: Knock[] } | null = null;

  constructor(connections: Connections) {
    this.#connections = connections;
  }

  /** Has a connection wait at the door, if there is space. The refusal that it returns says whether anyone can answer. */
  knock(room: Room, connection: Connection, typed: Arrival | null, features: string[], world: World): Refusal | null {
    const name = typed && cleanName(typed.name);
    if (name && typeof name !== "string") return name;
    const arrival = typed && name ? { token: typed.token, name, mark: typed.mark, help: typed.help } : null;
    if (connection.role.kind !== "knocking") {
      const waiting = this.#connections.all("knocking");
      if (waiting.length >= LIMITS.knocks) return null;
      const earlier = waiting.filter((one) => arrival && knockOf(one).arrival?.token === arrival.token);
      this.#connections.closeAll(earlier, CLOSE.replaced, "A newer connection of yours is knocking.");
      this.#connections.identify(connection, { kind: "knocking", id: newSecret(world.random), arrival }, features);
    }
    const takesOwner = room.photos || !mayHaveStandIn(room);
    const isHeard = people(room).some((person) => isPresent(person) && (!takesOwner || isOwner(room, person)));
    return refuse("locked", isHeard ? "knocked" : "knocked-unheard");
  }

  find(id: string): (Knocking & { connection: Connection }) | undefined {
    const connection = this.#connections.all("knocking").find((one) => knockOf(one).id === id);
    return connection && { ...knockOf(connection), connection };
  }

  tellHosts(room: Room): void {
    const hosts = [hostOf(room), ownerOf(room)?.id];
    const listening = this.#connections
      .all("member")
      .filter((one) => hosts.includes(memberOn(one)) && one.features.includes("door"));
    if (listening.length === 0) return;
    const message: DoorMessage = {
      type: "door",
      watchers: this.#connections.all("watcher").length,
      knocks: this.#knocks(room),
    };
    const text = JSON.stringify(message);
    for (const connection of listening.filter((one) => this.#told.get(one) !== text)) {
      this.#told.set(connection, text);
      this.#connections.send(connection, message);
    }
  }

  #knocks(room: Room): Knock[] {
    const waiting = this.#connections.all("knocking").map(knockOf);
    const key = String([room.namesHidden, waiting.map(({ id }) => id)]);
    if (this.#last?.members !== room.members || this.#last.key !== key) {
      this.#last = { members: room.members, key, knocks: waiting.map((knocking) => describe(room, knocking)) };
    }
    return this.#last.knocks;
  }
}

function describe(room: Room, { id, arrival }: Knocking): Knock {
  if (!arrival) return { id, name: null };
  const removed = wasRemoved(room, arrival);
  const returning = personWithToken(room, arrival.token);
  const namesake = returning ? undefined : absentNamesake(room, arrival.name);
  // While names are hidden, someone whom the room has seen before goes by the picture that they had.
  const known = returning ?? findMember(room, namesake ?? null);
  const name = shownName(room, { ...known, name: arrival.name, mark: known?.mark ?? pictureIn(arrival.name) });
  const mark = pictureIn(name);
  return { id, name, ...(mark && { mark }), ...(namesake && { namesake }), ...(removed && { removed }) };
}

function knockOf({ role }: Connection): Knocking {
  return role as Knocking;
}
