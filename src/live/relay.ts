// What is passed on to every screen, and forgotten. The room does not change, so nothing is written.
import type { MemberId } from "../games/game.ts";
import type { Reaction } from "../protocol/reactions.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { LiftMessage, PointMessage, ReactionMessage } from "../protocol/server-messages.ts";
import { NOT_FOR_A_PRESENTER } from "../room/attendance/presenter.ts";
import { allowsReactions } from "../room/evening.ts";
import { findMember, isPresenter } from "../room/members.ts";
import { modeOf } from "../room/modes/list.ts";
import type { Lift, Point } from "../room/modes/mode.ts";
import type { Runner } from "./runner.ts";

export function react(runner: Runner, member: MemberId, reaction: Reaction, now: number): Refusal[] {
  const objection = objectionToReact(runner, member, now);
  return objection ? [objection] : relay(runner, { type: "reaction", member, reaction });
}

/** Pointing is a reaction too: it shares their pace, and stops when the host turns them off. */
export function point(runner: Runner, member: MemberId, message: Point, now: number): Refusal[] {
  const { room } = runner;
  const objection = modeOf(room).objectionToPoint(room, member, message) ?? objectionToReact(runner, member, now);
  return objection ? [objection] : relay(runner, { type: "pointed", member, turn: message.turn, piece: message.piece });
}

function objectionToReact({ room, relayLimits }: Runner, member: MemberId, now: number): Refusal | null {
  if (isPresenter(findMember(room, member))) return NOT_FOR_A_PRESENTER;
  if (!allowsReactions(room)) return refuse("reactions-off", "reactions-off");
  return relayLimits.allowsReaction(member, now) ? null : refuse("too-fast", "too-many-reactions");
}

export function lift(runner: Runner, member: MemberId, message: Lift, now: number): Refusal[] {
  const objection = modeOf(runner.room).objectionToLift(runner.room, member, message);
  if (objection) return [objection];
  if (!runner.relayLimits.allowsLift(now)) return [refuse("too-fast", "too-many-messages")];
  return relay(runner, { type: "lifted", turn: message.turn, piece: message.piece });
}

function relay({ connections }: Runner, message: ReactionMessage | LiftMessage | PointMessage): [] {
  connections.broadcast({ everyone: JSON.stringify(message), byPerson: new Map() });
  return [];
}
