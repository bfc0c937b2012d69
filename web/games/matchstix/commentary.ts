// Describes what happened in a frame, for the line under the figure, the scores and a screen reader.

import { useRef } from "preact/hooks";
import * as words from "#words/matchstix";
import ratings from "#words/matchstix-ratings";
import type { MemberId } from "../../../src/games/game.ts";
import { cardOf, sticksOf } from "../../../src/games/matchstix/figures.ts";
import { includesStick } from "../../../src/games/matchstix/sticks.ts";
import type { Drew, Event, Matchstix, Moved, PutDown, View } from "../../../src/games/matchstix/types.ts";
import { number } from "../../../src/words/grammar.ts";
import type { Frame } from "../../session/frames.ts";
import { findPlayer, isRemoved, type Viewpoint } from "../../ui/players.tsx";
import { figureParts } from "./figure-words.ts";
import { describePose, poseOnto } from "./placing.ts";

export const VERSION_NAMES = { standard: words.standard, plus: words.plus, solitary: words.solitary };

interface LastMove {
  moved: Moved | undefined;
  match: PutDown | undefined;
}

/** The move that made a frame's figure, and the card that it matched. One frame may bring several moves. */
export function lastMoveIn(frame: Frame<Matchstix> | null): LastMove {
  const sticks = frame?.view.sticks ?? [];
  const latestFirst = [...(frame?.events ?? [])].reverse();
  const moved = latestFirst.find((event) => event.type === "moved");
  const match = latestFirst.find((event) => event.type === "put-down");
  return {
    moved: moved && includesStick(sticks, moved.to) ? moved : undefined,
    match: match?.card === cardOf(sticks) ? match : undefined,
  };
}

/** The newest frame with an event of these types. It is forgotten at a jump or a new round. */
export function useLatest(frame: Frame<Matchstix>, types: Event["type"][]): Frame<Matchstix> | null {
  const latest = useRef<Frame<Matchstix> | null>(null);
  if (frame.events.some(({ type }) => types.includes(type))) latest.current = frame;
  else if (!frame.before || frame.view.round !== latest.current?.view.round) latest.current = null;
  return latest.current;
}

/** Whether a round has just been scored. A pause hides the status, and the last round's is "over". */
export function showsScoreSheet({ version, round, scores }: View): boolean {
  return version !== "solitary" && scores[0]?.byRound.length === round;
}

/** What just happened, in a sentence or two that fit under the figure. */
export function tell(frame: Frame<Matchstix>, viewpoint: Viewpoint): string {
  const { view, events } = frame;
  const { you } = viewpoint;

  function tellMatch({ member, auto }: Moved, match: PutDown): string {
    const pose = match === lastMoveIn(frame).match ? describePose(poseOnto(match.card, view.sticks)) : "other";
    const parts = { pose, name: nameOf(member, viewpoint), owner: nameOf(match.member, viewpoint) };
    const yours = match.member === you;
    if (auto) return (yours ? words.clockMatchedYours : words.clockMatchedTheirs)(parts);
    if (member === you) return (yours ? words.youMatchedYours : words.youMatchedTheirs)(parts);
    if (yours) return words.theyMatchedYours(parts);
    return (match.member === member ? words.theyMatchedOwn : words.theyMatchedTheirs)(parts);
  }

  // In Plus a move may match a rival's card, in plain sight, and still be a miss.
  function tellMiss({ member, auto }: Moved): string {
    const say = auto ? words.clockMissed : member === you ? words.youMissed : words.theyMissed;
    // A race has no minus points, and nor has the lesson, in which nobody is seated.
    const version = view.version === "standard" || view.goal || !viewpoint.players[0] ? "other" : view.version;
    return say({ name: nameOf(member, viewpoint), version });
  }

  function tellDraw({ member, count }: Drew): string {
    const moved = events.some((event) => event.type === "moved" && event.member === member);
    if (member === you) return (moved ? words.youDrew : words.youWereSkipped)({ count });
    return (moved ? words.theyDrew : words.theyWereSkipped)({ name: nameOf(member, viewpoint), count });
  }

  const sentences = events.flatMap((event, index) => {
    const next = events[index + 1];
    // Someone who was removed has no name to tell of.
    if ("member" in event && viewpoint.players.some((one) => one.id === event.member && isRemoved(one))) return [];
    if (event.type === "moved") return next?.type === "put-down" ? tellMatch(event, next) : tellMiss(event);
    return event.type === "drew" && view.version !== "solitary" ? tellDraw(event) : [];
  });
  return sentences.join(" ");
}

export function tellRoundEnd({ version, hands }: View, viewpoint: Viewpoint): string {
  const winner = version === "standard" && hands.find(({ count }) => count === 0);
  if (!winner) return words.pileRanOut;
  return winner.member === viewpoint.you
    ? words.youPutLastDown
    : words.theyPutLastDown({ name: nameOf(winner.member, viewpoint) });
}

/** For a screen reader: what `tell` says, and whatever else a sighted player would see change on the board. */
export function announce(frame: Frame<Matchstix>, viewpoint: Viewpoint): string[] {
  const { view, before, events } = frame;
  if (!before) return [];
  const figure = words.figureIs(figureParts(view.sticks));
  if (view.round !== before.round) return [words.roundBegins(view), figure];

  const yourCards = ({ hands }: View) => hands.find(({ member }) => member === viewpoint.you)?.cards ?? [];
  const sentences = [
    tell(frame, viewpoint),
    events.some(({ type }) => type === "moved") ? figure : "",
    ...yourCards(view)
      .filter((card) => !yourCards(before).includes(card))
      .map((card) => words.newCardIs(figureParts(sticksOf(card)))),
    showsScoreSheet(view) && !showsScoreSheet(before) ? readScoreSheet(view, viewpoint) : "",
  ];
  return sentences.filter(Boolean);
}

function readScoreSheet(view: View, viewpoint: Viewpoint): string {
  const [yours, theirs] =
    view.version === "plus" ? [words.yourPoints, words.theirPoints] : [words.yourMinusPoints, words.theirMinusPoints];
  const totals = view.scores.map(({ member, points }) =>
    (member === viewpoint.you ? yours : theirs)({ name: nameOf(member, viewpoint), count: points }),
  );
  return [tellRoundEnd(view, viewpoint), ...totals].join(" ");
}

/** A player's score shows this round's count first. The total follows once it differs. */
export function scoreOf({ version, round, scores, hands }: View, member: MemberId): { points: number; detail: string } {
  const { points: total = 0, byRound = [] } = scores.find((score) => score.member === member) ?? {};
  if (version === "solitary") return { points: total, detail: words.minusPointsUnit({ count: total }) };
  if (version === "plus") {
    const count = byRound.slice(0, round - 1).reduce((rest, earlier) => rest - earlier, total);
    return { points: count, detail: round > 1 ? words.cardsWonWithTotal({ total }) : words.cardsWon({ count }) };
  }
  const count = hands.find((hand) => hand.member === member)?.count ?? 0;
  return { points: count, detail: total > 0 ? words.cardsLeftWithTotal({ total }) : words.cardsLeft({ count }) };
}

export function describeRounds({ rounds, scores }: View, member: MemberId): string | undefined {
  const byRound = scores.find((score) => score.member === member)?.byRound ?? [];
  return rounds > 1 ? words.byRound({ sum: byRound.map((points) => number(points)).join(" + ") }) : undefined;
}

export function describeScore(count: number, { version, hints }: View): string {
  if (version === "plus") return words.points({ count });
  return hints > 0 ? words.minusPointsWithHints({ count, hints }) : words.minusPoints({ count });
}

export function describeRating(rating: string): string {
  return ratings[rating.replace(/ /g, "-") as keyof typeof ratings];
}

function nameOf(member: MemberId, { players }: Viewpoint): string {
  return findPlayer(players, member)?.name ?? "";
}
