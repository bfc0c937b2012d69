import type { MemberId } from "../../../src/games/game.ts";
import type { Event, Matchstix, Moved, Version, View } from "../../../src/games/matchstix/types.ts";
import { isolate } from "../../../src/words/grammar.ts";
import type { Frame } from "../../session/frames.ts";
import { counted } from "../../ui/counted.ts";
import type { Company } from "../../ui/players.tsx";
import { findPlayer } from "../../ui/players.tsx";
import { describeCard, describeFigure } from "./figure-words.ts";
import { lastMoveIn } from "./last-move.ts";
import { describePose, poseOnto } from "./pose.ts";

export const VERSION_NAMES: Record<Version, string> = { standard: "Standard", plus: "Plus", solitary: "Solitary" };

export function describeScore(score: number, { version, hints }: View): string {
  const points = counted(score, version === "plus" ? "point" : "minus point");
  return hints > 0 ? `${points}, with ${counted(hints, "hint")}` : points;
}

/** What just happened, in a sentence or two that fit under the figure. */
export function tell(frame: Frame<Matchstix>, company: Company): string {
  const { view, events } = frame;
  const [who, whose] = [(id: MemberId) => nameOf(id, company), (id: MemberId) => possessive(id, company)];

  function tellMove({ member, auto }: Moved, next: Event | undefined): string {
    const mover = auto ? "Time ran out. The clock’s" : member === company.you ? "Your" : whose(member);
    const match = next?.type === "put-down" && next;
    if (!match) return `${mover} move matched nothing${view.version === "solitary" ? ": a minus point" : ""}.`;
    const how = match === lastMoveIn(frame).match && describePose(poseOnto(match.card, view.sticks));
    const owner = match.member === member && !auto && member !== company.you ? "their own" : whose(match.member);
    return `${mover} move matched ${owner} card${how ? `, ${how}` : ""}.`;
  }

  function tellEvent(event: Event, index: number): string {
    if (event.type === "moved") return tellMove(event, events[index + 1]);
    if (event.type === "put-down" || view.version === "solitary") return "";
    const moved = events.some(({ type, member }) => type === "moved" && member === event.member);
    const skipped = moved ? "" : `${event.member === company.you ? "were" : "was"} skipped and `;
    return `${who(event.member)} ${skipped}drew ${event.count === 1 ? "a card" : `${event.count} cards`}.`;
  }

  return events.map(tellEvent).filter(Boolean).join(" ");
}

export function tellRoundEnd({ version, hands }: View, company: Company): string {
  const winner = version === "standard" && hands.find(({ count }) => count === 0);
  return winner ? `${nameOf(winner.member, company)} put the last card down.` : "The pile ran out.";
}

/** What `tell` says, and in words all that the eye gets from the table. */
export function announce(frame: Frame<Matchstix>, company: Company): string[] {
  const { view, before, events } = frame;
  if (!before) return [];
  const figure = `The figure is ${describeFigure(view.sticks)}.`;
  if (view.round !== before.round) return [`Round ${view.round} of ${view.rounds}.`, figure];

  const yourCards = ({ hands }: View) => hands.find(({ member }) => member === company.you)?.cards ?? [];
  const sentences = [
    tell(frame, company),
    events.some(({ type }) => type === "moved") ? figure : "",
    ...yourCards(view)
      .filter((card) => !yourCards(before).includes(card))
      .map((card) => `Your new card is ${describeCard(card)}.`),
  ];
  if (view.status === "between-rounds" && before.status !== "between-rounds") {
    const totals = view.scores.map(
      ({ member, points }) => `${nameOf(member, company)}: ${describeScore(points, view)}.`,
    );
    sentences.push(`${tellRoundEnd(view, company)} ${totals.join(" ")}`);
  }
  return sentences.filter(Boolean);
}

function nameOf(member: MemberId, { you, players }: Company): string {
  return member === you ? "You" : isolate(findPlayer(players, member)?.name ?? "Someone");
}

function possessive(member: MemberId, company: Company): string {
  return member === company.you ? "your" : `${nameOf(member, company)}’s`;
}
