// What each message of a member does. The checks stand in the order in which the protocol gives its reasons.
import type { MemberId } from "../games/game.ts";
import type { ClientMessage } from "../protocol/client-messages.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { OfferRequest } from "../protocol/requests.ts";
import { call } from "./attendance/calls.ts";
import { claim, declineClaim, giveSeat } from "./attendance/claims.ts";
import { handOver, isOwner, lacksRole, leave, ONLY_THE_OWNER } from "./attendance/host.ts";
import type { Arrival } from "./attendance/joining.ts";
import { admit, claimByName } from "./attendance/knocking.ts";
import { NOT_FOR_A_PRESENTER, showNames, withoutPresenter } from "./attendance/presenter.ts";
import { takeOutFor } from "./deck.ts";
import { answerPrompt, finishDrawing, startDrawing, stopDrawing } from "./drawing/index.ts";
import { askAgain, crown, startAfresh } from "./evening.ts";
import { addBot, addGuest } from "./guests-and-bots.ts";
import { keep } from "./lasting.ts";
import {
  holds,
  NO_SUCH_MEMBER,
  ONLY_IN_THE_LOBBY,
  remove,
  rename,
  setHelp,
  setMark,
  sitOut,
} from "./member-commands.ts";
import { findMember, isAround, isPresent, playersOf, seatOf, withMember } from "./members.ts";
import { MODES, modeOf } from "./modes/list.ts";
import { collectPhotos, type DeckCommand, offerPhotos, setOwnDeck, withoutPhotos } from "./photos.ts";
import { type Change, isPlayedApart, newSecret, type Person, phaseOf, type Room, type World } from "./room.ts";

/** The live room answers these by itself, or turns them into something else. */
type NoCommand =
  | "join"
  | "present"
  | "watch"
  | "sync"
  | "heartbeat"
  | "get-record"
  | "get-report"
  | "react"
  | "lift"
  | "point"
  | "choosing"
  | "admit"
  | "turn-away";

/** What a member can ask of the room. Only the live room knows who is knocking, so it says whom `admit` is about. */
export type Command =
  | Exclude<ClientMessage, { type: NoCommand | "set-deck" }>
  | DeckCommand
  | OfferRequest
  | { type: "admit"; arrival: Arrival; as: MemberId | undefined };

type Outcome = Room | Change | Refusal;

/** The messages that take a role. A stand-in may keep play going, and whatever cannot be undone takes the owner. */
const ROLE_FOR: Partial<Record<Command["type"], "host" | "owner">> = {
  "choose-game": "host",
  "add-bot": "host",
  "set-bot": "host",
  start: "host",
  deal: "host",
  "start-drawing": "host",
  "stop-drawing": "host",
  pause: "host",
  "to-lobby": "host",
  "make-host": "host",
  "give-seat": "host",
  "decline-claim": "host",
  lock: "host",
  crown: "host",
  "allow-reactions": "host",
  "set-deck": "owner",
  "collect-photos": "owner",
  "end-race": "owner",
  close: "owner",
  keep: "owner",
  "delete-room": "owner",
  "start-afresh": "owner",
  "dismiss-watchers": "owner",
  "show-names": "owner",
};

/** These would give a presenter a seat or a voice among the players, or let the room fall to whoever came first. */
const FOR_PLAYERS: Command["type"][] = ["add-guest", "begin", "claim", "claim-name", "again", "leave"];

export function carryOut(room: Room, sender: Person, command: Command, world: World): Outcome {
  const role = ROLE_FOR[command.type];
  const lack = role && lacksRole(room, sender, role);
  if (lack) return lack;
  if (sender.presents && FOR_PLAYERS.includes(command.type)) return NOT_FOR_A_PRESENTER;
  const inLobby = room.stage.kind === "lobby";
  switch (command.type) {
    case "choose-game":
      return inLobby ? { ...room, game: command.game } : ONLY_IN_THE_LOBBY;
    case "add-bot":
      return inLobby ? addBot(room, command.level) : ONLY_IN_THE_LOBBY;
    case "set-bot":
      return inLobby ? setBot(room, command) : ONLY_IN_THE_LOBBY;
    case "start":
      return inLobby ? { ...room, stage: { kind: "table" } } : ONLY_IN_THE_LOBBY;
    case "set-deck":
      return setOwnDeck(finishDrawing(room, world.random), sender, command, world);
    case "collect-photos":
      return collectPhotos(room, command.collects, world);
    case "offer-photos":
      return offerPhotos(room, sender, command.photos, world);
    case "take-out":
      if (command.face) return takeOutFor(room, sender, command.face);
      return lacksRole(room, sender, "owner") ?? withoutPhotos(room);
    case "deal":
      return deal(finishDrawing(room, world.random), sender, command, world);
    case "to-lobby":
      return toLobby(finishDrawing(room, world.random), sender);

    case "start-drawing":
      return startDrawing(room, sender, command.pairs, world);
    case "drawing":
      return answerPrompt(room, sender.id, command);
    case "stop-drawing":
      return stopDrawing(room, world);
    case "keep":
      return keep(room, command.kept, world.now);
    case "delete-room":
      return { ...room, deleted: true };

    case "add-guest":
      return addGuest(room, sender, command);
    case "rename":
      return rationed(room, sender, world.now, rename(room, sender, command.member ?? sender.id, command.name));
    case "set-mark":
      return setMark(room, sender, command.member ?? sender.id, command.mark);
    case "set-help":
      return setHelp(room, sender, command.member, command.help);
    case "sit-out":
      return sitOut(room, sender, command.member, command.out);
    case "remove":
      return remove(room, sender, command.member);
    case "leave":
      // An owner who leaves has not chosen who has the room next.
      return rationed(room, sender, world.now, leave(isOwner(room, sender) ? withoutPhotos(room) : room, sender));
    case "make-host":
      return makeHost(room, sender, command.member);

    case "call":
      return call(room, sender, command.member, world.now);
    case "answer":
      // Every command is a sign of life, and this is nothing more.
      return room;
    case "claim":
      return rationed(room, sender, world.now, claimFor(room, sender, command));
    case "claim-name":
      return rationed(room, sender, world.now, claimByName(room, sender, command.name));
    case "give-seat": {
      const given = giveSeat(room, command.member, command.to, isOwner(room, sender) ? "owner" : "stand-in");
      return "reason" in given ? given : modeOf(given).mergeSeats(given, command.to, command.member, world);
    }
    case "decline-claim":
      return declineClaim(room, command.member);
    case "lock":
      return room.photos && !command.locked ? refuse("locked", "photos-lock") : { ...room, locked: command.locked };
    case "admit":
      return admit(room, sender, command.arrival, command.as);
    case "show-names":
      return showNames(room, command.shown);
    case "dismiss-watchers":
      return { ...room, watchPass: newSecret(world.random) };

    case "again":
      return askAgain(room, sender.id);
    case "crown":
      return crown(room, command.crowned);
    case "start-afresh":
      return startAfresh(room);
    case "allow-reactions":
      return { ...room, reactionsOff: !command.allowed };
    default:
      return modeOf(room).carryOut(room, sender.id, command, world);
  }
}

type Message<Type> = Extract<Command, { type: Type }>;

function deal(room: Room, host: Person, chosen: Message<"deal">, world: World): Outcome {
  const { options, mode = "turns" } = chosen;
  const lack = lacksRole(room, host, MODES[mode].dealtBy);
  if (lack) return lack;
  const phase = phaseOf(room);
  if (phase === "lobby" || phase === "playing") {
    return refuse("wrong-phase", phase === "lobby" ? "not-started" : "already-playing");
  }
  const lastOptions = { ...room.lastOptions, [room.game]: options };
  return MODES[mode].deal(
    { ...room, lastOptions, lastMode: mode, notice: null, hitMoveLimit: false, takenOut: undefined },
    chosen,
    world,
  );
}

/** A stand-in may abandon a game only once all its players are long gone, or the rest could never play again. */
function toLobby(room: Room, host: Person): Room | Refusal {
  const seats = phaseOf(room) === "playing" ? playersOf(room).map((id) => seatOf(room, id)) : [];
  if (!isOwner(room, host) && seats.some((seat) => seat.holder && isAround(seat))) return ONLY_THE_OWNER;
  if (room.stage.kind === "lobby") return refuse("wrong-phase", "already-in-lobby");
  return { ...room, stage: { kind: "lobby" }, notice: null };
}

function setBot(room: Room, { member, level }: Message<"set-bot">): Room | Refusal {
  const bot = findMember(room, member);
  return bot?.kind === "bot" && !bot.gone ? withMember(room, { ...bot, skill: level }) : NO_SUCH_MEMBER;
}

function makeHost(room: Room, host: Person, id: MemberId): Room | Refusal {
  const heir = isPlayedApart(room) ? undefined : findMember(room, id);
  if (heir?.kind !== "person" || !isPresent(heir) || id === host.id || heir.presents) return NO_SUCH_MEMBER;
  const handed = handOver(room, host, heir);
  return host.presents ? withoutPresenter(handed, host) : handed;
}

function claimFor(room: Room, sender: Person, { member, guest = sender.id }: Message<"claim">): Room | Refusal {
  const claimant = findMember(room, guest);
  return claimant && claimant.kind !== "bot" && holds(room, sender, guest)
    ? claim(room, claimant, member)
    : NO_SUCH_MEMBER;
}

/** Counts a change against its sender's limit. What changes nothing is not counted, since the count would have to be saved. */
function rationed(before: Room, sender: Person, now: number, outcome: Room | Refusal): Room | Refusal {
  const recent = sender.recentChanges.filter((at) => at > now - 60_000);
  // A teacher may have a whole class to rename.
  if (sender.presents) return outcome;
  if (recent.length >= LIMITS.leavesAndRenamesPerMinute) return refuse("too-fast", "too-many-changes");
  if ("reason" in outcome || outcome === before) return outcome;
  const person = findMember(outcome, sender.id);
  return person?.kind === "person" ? withMember(outcome, { ...person, recentChanges: [...recent, now] }) : outcome;
}
