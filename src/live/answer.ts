// What a message does, given who is on the connection.

import type { ClientMessage } from "../protocol/client-messages.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { ReactionMessage, ServerMessage } from "../protocol/server-messages.ts";
import { NOT_JOINED } from "../room/apply.ts";
import { personWithToken } from "../room/members.ts";
import type { World } from "../room/room.ts";
import { recordMessage } from "../room/views.ts";
import { type Connection, memberOn } from "./connections.ts";
import type { Runner } from "./runner.ts";

export const NO_ROOM_TO_WATCH = refuse("room-full", "too-many-watchers", { most: LIMITS.watchers });
const SERVER_ERROR = refuse("server-error", "server-error");

/** Carries a message out, and returns what its sender alone is told. */
export function answer(
  runner: Runner,
  connection: Connection,
  message: ClientMessage | Refusal,
  world: World,
): ServerMessage[] {
  runner.catchUp(world);
  // Catching up may close this very connection, as when it took too long to say hello.
  if (!runner.connections.isOpen(connection.socket)) return [];
  if (message.type === "refused") return [message];
  try {
    const replies = carryOut(runner, connection, message, world);
    // Or those who are waiting would see a game that stands still, and never be told why.
    if (message.type === "sync" && runner.isStuck(world.now)) return [...replies, SERVER_ERROR];
    const { ref } = message;
    const wantsDone = ref !== undefined && connection.features.includes("done") && replies[0]?.type !== "refused";
    return wantsDone ? [...replies, { type: "done", ref }] : replies;
  } catch (error) {
    runner.log(error);
    return [SERVER_ERROR];
  }
}

function carryOut(runner: Runner, connection: Connection, message: ClientMessage, world: World): ServerMessage[] {
  const { role } = connection;
  const everything = (): ServerMessage => runner.rules.wholeUpdate(runner.room, memberOn(connection), world.now);
  const ownRecord = () => recordMessage(runner.room, memberOn(connection));

  if (role.kind === "stranger") {
    if (message.type !== "join" && message.type !== "watch") return [NOT_JOINED];
    const refusal =
      message.type === "join" ? join(runner, connection, message, world) : watch(runner, connection, message, world);
    if (refusal) return [refusal];
    // There is no hello to wait for now, and there may be an awaited person's socket to keep an eye on.
    runner.arm(world.now);
    return [everything()];
  }
  if (message.type === "sync") {
    const record = message.record ? ownRecord() : null;
    const lastGame = message.lastGame ? runner.lastGame(memberOn(connection)) : null;
    return [everything(), record?.type === "record" ? record : [], lastGame ?? []].flat();
  }
  if (role.kind === "watcher") return [refuse("not-joined", "only-watching")];
  if (message.type === "join" || message.type === "watch") return [refuse("bad-message", "already-joined")];
  if (message.type === "get-record") return [ownRecord()];
  if (message.type === "react")
    return react(runner, { type: "reaction", member: role.id, reaction: message.reaction }, world);

  const change = runner.rules.applyCommand(runner.room, role.id, message, world);
  if ("reason" in change) return [change];
  if (message.type === "give-seat") {
    runner.commitMove(change, message.to, message.member, world.now);
    return [];
  }
  const everyoneWasTold = runner.commit(change, world.now);
  if (message.type === "leave" || message.type === "remove") runner.closeSocketsOfTheDeparted(world.now);
  // Locking a locked room shows nowhere, and its sender would otherwise wait for an answer for ever.
  return everyoneWasTold ? [] : [everything()];
}

/** It is passed on and forgotten: the room does not change, so nothing is written. */
function react(runner: Runner, reaction: ReactionMessage, { now }: World): Refusal[] {
  if (runner.room.reactionsOff) return [refuse("reactions-off", "reactions-off")];
  if (!runner.reactionPace.allows(reaction.member, now)) return [refuse("too-fast", "too-many-reactions")];
  runner.connections.broadcast({ everyone: JSON.stringify(reaction), byPerson: new Map() }, []);
  return [];
}

function join(
  runner: Runner,
  connection: Connection,
  { token, name, features }: Extract<ClientMessage, { type: "join" }>,
  world: World,
): Refusal | null {
  const change = runner.rules.applyJoin(runner.room, token, name, world);
  if ("reason" in change) return change;
  const person = personWithToken(change.room, token);
  if (!person) throw new Error("A join was accepted, and left no member");
  if (!personWithToken(runner.room, token)) runner.probeQuietMembers(world.now);
  // The others are told first, since a connection's first update must be a whole one.
  runner.commit(change, world.now);
  runner.connections.identify(connection, { kind: "member", id: person.id }, features);
  return null;
}

function watch(
  { connections }: Runner,
  connection: Connection,
  { features }: Extract<ClientMessage, { type: "watch" }>,
  { now }: World,
): Refusal | null {
  const watchers = connections.all("watcher");
  if (watchers.length >= LIMITS.watchers) {
    // After a blip, the places are held by the watchers' own dead sockets. Those are gone by a later try.
    connections.probeTheQuiet(watchers, now);
    return NO_ROOM_TO_WATCH;
  }
  connections.identify(connection, { kind: "watcher" }, features);
  return null;
}
