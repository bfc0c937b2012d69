// What a message does, given who is on the connection.
import type { MemberId } from "../games/game.ts";
import type { ClientMessage } from "../protocol/client-messages.ts";
import { CLOSE } from "../protocol/close-codes.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { ServerMessage } from "../protocol/server-messages.ts";
import { NOT_JOINED } from "../room/apply.ts";
import { lacksRole, NOT_HOST } from "../room/attendance/host.ts";
import { LOCKED } from "../room/attendance/joining.ts";
import type { Command } from "../room/commands.ts";
import { findMember, personWithToken } from "../room/members.ts";
import { lastGameMessage } from "../room/results.ts";
import { type Change, phaseOf, type World } from "../room/room.ts";
import { recordMessage } from "../room/views.ts";
import { choose, forgetChoosing, tellChoosing } from "./choosing.ts";
import { type Connection, isOutside, memberOn } from "./connections.ts";
import { lift, point, react } from "./relay.ts";
import type { Runner } from "./runner.ts";

const NO_ROOM_TO_WATCH = refuse("room-full", "too-many-watchers", { most: LIMITS.watchers });
const SERVER_ERROR = refuse("server-error", "server-error");

type Message<Type> = Extract<ClientMessage, { type: Type }>;

/** Carries a message out, and returns what is left for its sender alone to be told. */
export function answer(runner: Runner, connection: Connection, message: ClientMessage, world: World): ServerMessage[] {
  try {
    const replies = carryOut(runner, connection, message, world);
    // Those who are waiting would otherwise see a game that stands still, and never be told why.
    const isWaiting = message.type === "sync" || message.type === "heartbeat";
    if (isWaiting && runner.isStuck(world.now)) return [...replies, SERVER_ERROR];
    const { ref } = message;
    const wantsDone = ref !== undefined && connection.features.includes("done") && replies[0]?.type !== "refused";
    return wantsDone ? [...replies, { type: "done", ref }] : replies;
  } catch (error) {
    runner.log(error);
    return [SERVER_ERROR];
  }
}

function carryOut(runner: Runner, connection: Connection, message: ClientMessage, world: World): ServerMessage[] {
  const member = memberOn(connection);
  if (message.type === "join" && isOutside(connection)) return join(runner, connection, message, world);
  if (message.type === "present" && isOutside(connection)) return present(runner, connection, message, world);
  if (message.type === "watch" && isOutside(connection)) return watch(runner, connection, message, world);
  if (message.type === "heartbeat" && connection.role.kind !== "stranger") {
    const beats = member !== null && message.steady === true;
    if (beats !== connection.beats) runner.connections.update(connection, { beats });
    return [];
  }
  if (isOutside(connection)) return [NOT_JOINED];
  if (message.type === "sync") return sync(runner, member, message, world);
  if (!member) return [refuse("not-joined", "only-watching")];

  switch (message.type) {
    case "join":
    case "present":
    case "watch":
    case "heartbeat":
      return [refuse("bad-message", "already-joined")];
    case "get-record":
      return [recordMessage(runner.room, member)];
    case "get-report":
      return [runner.rules.reportMessage(runner.room, member, message.lastGame === true, world.now)];
    case "react":
      return react(runner, member, message.reaction, world.now);
    case "lift":
      return lift(runner, member, message, world.now);
    case "point":
      return point(runner, member, message, world.now);
    case "choosing":
      return choose(runner, connection, message.deal, world.now);
    case "admit":
    case "turn-away":
      return answerKnock(runner, member, message, world);
    default:
      return command(runner, member, message, world);
  }
}

function command(runner: Runner, member: MemberId, message: Command, world: World): ServerMessage[] {
  const change = runner.rules.applyCommand(runner.room, member, message, world);
  if ("reason" in change) return [change];
  if (phaseOf(change.room) !== phaseOf(runner.room)) forgetChoosing(runner.connections);
  if (message.type === "give-seat") {
    runner.commitAs(message.member, runner.connections.of(message.to), change, world.now);
    return [];
  }
  // Locking a locked room shows nowhere, and its sender would otherwise wait for an answer for ever.
  return runner.commit(change, world.now) ? [] : [runner.rules.wholeUpdate(runner.room, member, world.now)];
}

function sync(
  { room, rules }: Runner,
  viewer: MemberId | null,
  wanted: Message<"sync">,
  { now }: World,
): ServerMessage[] {
  const record = wanted.record ? recordMessage(room, viewer) : null;
  const lastGame = wanted.lastGame ? lastGameMessage(room, viewer, now) : null;
  return [rules.wholeUpdate(room, viewer, now), record?.type === "record" ? record : [], lastGame ?? []].flat();
}

function join(runner: Runner, connection: Connection, hello: Message<"join">, world: World): Refusal[] {
  const features = hello.features ?? [];
  const change = runner.rules.applyJoin(runner.room, hello, world);
  if (!("reason" in change)) return enter(runner, connection, change, hello.token, world, features);
  const mayKnock = hello.knock && (change.reason === "locked" || change.reason === "removed");
  return [(mayKnock && runner.door.knock(runner.room, connection, hello, features, world)) || change];
}

function present(runner: Runner, connection: Connection, hello: Message<"present">, world: World): Refusal[] {
  const change = runner.rules.applyJoin(runner.room, hello, world);
  return "reason" in change ? [change] : enter(runner, connection, change, hello.token, world, hello.features ?? []);
}

function enter(
  runner: Runner,
  connection: Connection,
  change: Change,
  token: string,
  world: World,
  features?: string[],
): [] {
  const person = personWithToken(change.room, token);
  if (!person) throw new Error("A join was accepted, and left no member");
  runner.commitAs(person.id, [connection], change, world.now, features);
  tellChoosing(runner.connections, connection);
  return [];
}

function watch(runner: Runner, connection: Connection, hello: Message<"watch">, world: World): Refusal[] {
  const { room, door } = runner;
  const features = hello.features ?? [];
  if (!room.locked || hello.pass === room.watchPass) return startWatching(runner, connection, world, features);
  return [(hello.knock && door.knock(room, connection, null, features, world)) || LOCKED];
}

function startWatching(
  { connections, rules, room }: Runner,
  connection: Connection,
  world: World,
  features?: string[],
): Refusal[] {
  // After a blip, the places are held by the watchers' own dead sockets. Those are probed, and are gone by a later try.
  if (connections.all("watcher").length >= LIMITS.watchers) return [NO_ROOM_TO_WATCH];
  connections.identify(connection, { kind: "watcher" }, features);
  connections.send(connection, rules.wholeUpdate(room, null, world.now));
  tellChoosing(connections, connection);
  return [];
}

function answerKnock(
  runner: Runner,
  member: MemberId,
  message: Message<"admit" | "turn-away">,
  world: World,
): Refusal[] {
  const host = findMember(runner.room, member);
  // A screen that is let in sees the photos too.
  const role = runner.room.photos && message.type === "admit" ? "owner" : "host";
  const lack = host?.kind === "person" ? lacksRole(runner.room, host, role) : NOT_HOST;
  const knock = runner.door.find(message.knock);
  if (lack || !knock) return [lack ?? refuse("no-such-member", "no-such-knock")];
  const { connection, arrival } = knock;
  if (message.type === "turn-away") {
    runner.connections.close(connection.socket, CLOSE.removed, "The host did not let you in.");
    return [];
  }
  if (!arrival) return startWatching(runner, connection, world);
  const change = runner.rules.applyCommand(runner.room, member, { type: "admit", arrival, as: message.as }, world);
  return "reason" in change ? [change] : enter(runner, connection, change, arrival.token, world);
}
