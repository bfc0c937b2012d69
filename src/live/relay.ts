// What is passed on to every screen, and forgotten. The room does not change, so nothing is written.
import type { MemberId } from "../games/game.ts";
import type { Reaction } from "../protocol/reactions.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { LiftMessage, ReactionMessage } from "../protocol/server-messages.ts";
import { NOT_FOR_A_PRESENTER } from "../room/attendance/presenter.ts";
import { findMember, isPresenter } from "../room/members.ts";
import { modeOf } from "../room/modes/list.ts";
import type { Lift } from "../room/modes/mode.ts";
import type { Runner } from "./runner.ts";

export function react(runner: Runner, member: MemberId, reaction: Reaction, now: number): Refusal[] {
  if (isPresenter(findMember(runner.room, member))) return [NOT_FOR_A_PRESENTER];
  if (runner.room.reactionsOff) return [refuse("reactions-off", "reactions-off")];
  if (!runner.relayLimits.allowsReaction(member, now)) return [refuse("too-fast", "too-many-reactions")];
  return relay(runner, { type: "reaction", member, reaction });
}

export function lift(runner: Runner, member: MemberId, message: Lift, now: number): Refusal[] {
  const objection = modeOf(runner.room).objectionToLift(runner.room, member, message);
  if (objection) return [objection];
  if (!runner.relayLimits.allowsLift(now)) return [refuse("too-fast", "too-many-messages")];
  return relay(runner, { type: "lifted", turn: message.turn, piece: message.piece });
}

function relay({ connections }: Runner, message: ReactionMessage | LiftMessage): [] {
  connections.broadcast({ everyone: JSON.stringify(message), byPerson: new Map() });
  return [];
}
