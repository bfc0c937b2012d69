// What each message of a member does. The checks stand in the order in which the protocol gives its reasons.

import type { MemberId, Skill } from "../games/game.ts";
import type { ClientMessage } from "../protocol/client-messages.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { claim, declineClaim, giveSeat } from "./claims.ts";
import { setDeck } from "./deck.ts";
import { askAgain, crown, startAfresh } from "./evening.ts";
import { addGuest, removeGuest } from "./guests.ts";
import { call } from "./holdup.ts";
import { liftCurtain } from "./match.ts";
import {
  attendanceOf,
  heldBy,
  isPresent,
  listed,
  people,
  withMember,
  withNewMember,
  withoutMember,
} from "./members.ts";
import { cleanName, distinctName, nameForBot } from "./names.ts";
import { deal, playIn } from "./play.ts";
import { endRace } from "./race.ts";
import { type Change, type Member, type Person, phaseOf, type Room, type World } from "./room.ts";

/** The messages that may change a room, other than `join`. */
export type Command = Exclude<ClientMessage, { type: "join" | "watch" | "sync" | "get-record" | "react" }>;
type HostCommand = Exclude<
  Command,
  {
    type:
      | "move"
      | "lift-curtain"
      | "add-guest"
      | "remove"
      | "sit-out"
      | "set-mark"
      | "leave"
      | "rename"
      | "claim"
      | "again"
      | "call"
      | "answer";
  }
>;

const NOT_HOST = refuse("not-host", "not-host");
const NO_SUCH_MEMBER = refuse("no-such-member", "no-such-member");
const ONLY_IN_THE_LOBBY = refuse("wrong-phase", "only-in-lobby");

export function carryOut(room: Room, sender: Person, command: Command, world: World): Room | Change | Refusal {
  switch (command.type) {
    case "move":
      return playIn(room).move(room, sender.id, command.turn, command.move, world);
    case "lift-curtain":
      return liftCurtain(room, sender.id, command.turn, world);
    case "add-guest":
      return addGuest(room, sender.id, command.name);
    case "remove":
      return remove(room, sender, command.member);
    case "set-mark":
      return setMark(room, sender, command.member ?? sender.id, command.mark);
    case "sit-out":
      return sitOut(room, sender, command.member, command.out);
    case "again":
      return askAgain(room, sender.id);
    case "call":
      return call(room, sender, command.member, world.now);
    case "answer":
      // Every command is a sign of life, and this is nothing more.
      return room;
    case "claim":
      return rationed(room, sender, world.now, claim(room, sender, command.member));
    case "leave":
      return rationed(room, sender, world.now, leave(room, sender));
    case "rename":
      return rationed(room, sender, world.now, rename(room, sender, command.member ?? sender.id, command.name));
    default:
      return sender.id === room.host ? carryOutForHost(room, sender, command, world) : NOT_HOST;
  }
}

function carryOutForHost(room: Room, host: Person, command: HostCommand, world: World): Room | Change | Refusal {
  const phase = phaseOf(room);
  const inLobby = phase === "lobby";
  switch (command.type) {
    case "choose-game":
      return inLobby ? { ...room, game: command.game } : ONLY_IN_THE_LOBBY;
    case "add-bot":
      return inLobby ? addBot(room, command.level) : ONLY_IN_THE_LOBBY;
    case "set-bot":
      return inLobby ? setBot(room, command.member, command.level) : ONLY_IN_THE_LOBBY;
    case "start":
      return inLobby ? { ...room, stage: { kind: "table" } } : ONLY_IN_THE_LOBBY;
    case "to-lobby":
      if (inLobby) return refuse("wrong-phase", "already-in-lobby");
      return { ...room, stage: { kind: "lobby" }, notice: null };
    case "deal":
      if (phase === "table" || phase === "over") return deal(room, command.options, command.mode, world);
      return refuse("wrong-phase", inLobby ? "not-started" : "already-playing");
    case "set-deck":
      return setDeck(room, command.deck);
    case "end-race":
      return endRace(room, world);
    case "make-host":
      return makeHost(room, command.member);
    case "pause":
      return playIn(room).setPaused(room, host.id, command.paused, world);
    case "give-seat":
      return giveSeat(room, command.member, command.to);
    case "decline-claim":
      return declineClaim(room, command.member);
    case "crown":
      return crown(room, command.crowned);
    case "start-afresh":
      return startAfresh(room);
    case "allow-reactions":
      return { ...room, reactionsOff: !command.allowed };
    case "lock":
      return { ...room, locked: command.locked };
  }
}

/** Counts a change against its sender's limit. What changes nothing is not counted, since the count would have to be saved. */
function rationed(before: Room, sender: Person, now: number, outcome: Room | Refusal): Room | Refusal {
  const recent = sender.recentChanges.filter((at) => at > now - 60_000);
  if (recent.length >= LIMITS.leavesAndRenamesPerMinute) return refuse("too-fast", "too-many-changes");
  if ("reason" in outcome || outcome === before) return outcome;
  const person = people(outcome).find(({ id }) => id === sender.id) ?? sender;
  return withMember(outcome, { ...person, recentChanges: [...recent, now] });
}

function leave(room: Room, person: Person): Room {
  const left = withMember(room, { ...person, presence: { kind: "left" } });
  if (person.id !== room.host) return left;
  if (phaseOf(room) !== "playing") return { ...left, host: null };
  const notice = { kind: "host-left", member: person.id, name: person.name } as const;
  return { ...left, host: null, stage: { kind: "table" }, notice };
}

function rename(room: Room, sender: Person, id: MemberId, typedName: string): Room | Refusal {
  if (!hasSayOver(room, sender, id)) return NOT_HOST;
  const member = listedMember(room, id);
  if (!member || member.kind === "bot") return NO_SUCH_MEMBER;
  const name = cleanName(typedName);
  if (typeof name !== "string") return name;
  const distinct = distinctName(room, name, id);
  return distinct === member.name ? room : withMember(room, { ...member, name: distinct });
}

function setMark(room: Room, sender: Person, id: MemberId, mark: string | null): Room | Refusal {
  if (!hasSayOver(room, sender, id)) return NOT_HOST;
  const member = listedMember(room, id);
  if (!member) return NO_SUCH_MEMBER;
  if (listed(room).some((other) => other.id !== id && other.mark === mark)) return refuse("mark-taken", "mark-taken");
  const { mark: _, ...unmarked } = member;
  return withMember(room, mark === null ? unmarked : { ...unmarked, mark });
}

function sitOut(room: Room, sender: Person, id: MemberId, out: boolean): Room | Refusal {
  if (!hasSayOver(room, sender, id)) return NOT_HOST;
  if (!out && !holds(room, sender, id)) return refuse("no-such-member", "only-they-come-back");
  const member = listedMember(room, id);
  return member && member.kind !== "bot" ? withMember(room, { ...member, out }) : NO_SUCH_MEMBER;
}

function addBot(room: Room, skill: Skill): Room | Refusal {
  const bots = room.members.filter(({ kind }) => kind === "bot");
  if (bots.length >= LIMITS.bots) return refuse("too-many-bots", "too-many-bots", { most: LIMITS.bots });
  return withNewMember(room, (given) => ({
    kind: "bot",
    ...given,
    name: nameForBot(room),
    level: skill,
    gamesWaited: 0,
  }));
}

function setBot(room: Room, id: MemberId, skill: Skill): Room | Refusal {
  const bot = listedMember(room, id);
  return bot?.kind === "bot" ? withMember(room, { ...bot, level: skill }) : NO_SUCH_MEMBER;
}

function remove(room: Room, sender: Person, id: MemberId): Room | Refusal {
  if (!hasSayOver(room, sender, id) || (id === sender.id && id !== room.host)) return NOT_HOST;
  const member = listedMember(room, id);
  if (!member || id === room.host) return NO_SUCH_MEMBER;
  if (member.kind === "bot") return room.stage.kind === "lobby" ? withoutMember(room, id) : ONLY_IN_THE_LOBBY;
  if (attendanceOf(room, id).presence.kind === "removed") return NO_SUCH_MEMBER;
  if (member.kind === "guest") return removeGuest(room, member);
  // They stay a member, since their score stands if they have a seat.
  const removed = withMember(room, { ...member, token: "", presence: { kind: "removed" } });
  return { ...removed, barred: [...room.barred, member.token].slice(-LIMITS.barredTokens) };
}

function makeHost(room: Room, id: MemberId): Room | Refusal {
  const heir = listedMember(room, id);
  return heir?.kind === "person" && isPresent(heir) && id !== room.host ? { ...room, host: id } : NO_SUCH_MEMBER;
}

/** Over themselves and their guests, and the host over everyone. */
function hasSayOver(room: Room, sender: Person, id: MemberId): boolean {
  return sender.id === room.host || holds(room, sender, id);
}

function holds(room: Room, person: Person, id: MemberId): boolean {
  return heldBy(room, person.id).some((member) => member.id === id);
}

/** The member whom a message names, if they are on the list that its sender sees. */
function listedMember(room: Room, id: MemberId): Member | undefined {
  return listed(room).find((member) => member.id === id);
}
