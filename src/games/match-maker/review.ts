import type { MemberId, Step } from "../game.ts";
import { itemAt } from "../item-at.ts";
import { lastState } from "../steps.ts";
import type { FaceUp } from "./face-up/types.ts";
import { isHelped } from "./lights.ts";
import type { FaceDown } from "./types.ts";

/**
 * What a turn's second flip says about the player's memory. It turns on one question: had the first card's twin been
 * shown before? A flip that the clock made says nothing, and nor does one that had lights.
 */
type Verdict = "remembered" | "lucky" | "missed" | "unlucky" | "by-the-clock" | "helped";

/** Two flips. */
export interface Attempt {
  member: MemberId;
  matched: boolean;
  verdict: Verdict;
}

export interface PlayerReview {
  member: MemberId;
  pairs: number;
  remembered: number;
  lucky: number;
  /** Pairs whose second card the clock flipped. */
  byClock: number;
  /** Pairs whose second card was lit. With the three counts above, they make up `pairs`. */
  helped: number;
  missed: number;
  longestStreak: number;
}

export function attemptsOf(steps: Step<FaceDown>[]): Attempt[] {
  const shown = new Set<number>();
  const attempts: Attempt[] = [];
  steps.forEach(({ events }, index) => {
    for (const { card, member, auto } of events) {
      const before = itemAt(steps, index - 1).state;
      const { cards, up } = before;
      const [first] = up;
      if (first !== undefined) {
        const twin = cards.findIndex((other, place) => other === cards[first] && place !== first);
        const matched = cards[card] === cards[first];
        const verdict = auto ? "by-the-clock" : isHelped(before) ? "helped" : judge(matched, shown.has(twin));
        attempts.push({ member, matched, verdict });
      }
      shown.add(card);
    }
  });
  return attempts;
}

function judge(matched: boolean, twinWasShown: boolean): Verdict {
  if (twinWasShown) return matched ? "remembered" : "missed";
  return matched ? "lucky" : "unlucky";
}

/** In seat order. */
export function reviewPlayers(steps: Step<FaceDown>[]): PlayerReview[] {
  const attempts = attemptsOf(steps);
  return itemAt(steps, 0).state.seats.map((member, seat) => {
    const own = attempts.filter((attempt) => attempt.member === member);
    const count = (wanted: Verdict) => own.filter(({ verdict }) => verdict === wanted).length;
    return {
      member,
      pairs: own.filter(({ matched }) => matched).length,
      remembered: count("remembered"),
      lucky: count("lucky"),
      byClock: own.filter(({ matched, verdict }) => matched && verdict === "by-the-clock").length,
      helped: own.filter(({ matched, verdict }) => matched && verdict === "helped").length,
      missed: count("missed"),
      longestStreak: steps.reduce(
        (longest, { state }) => (state.activeSeat === seat ? Math.max(longest, state.streak) : longest),
        0,
      ),
    };
  });
}

/** Face up: each seat's pairs, and how many of them had lights. */
export function pairsWithHelp(steps: Step<FaceUp>[]): Pick<PlayerReview, "pairs" | "helped">[] {
  const helpedSeats = steps.flatMap(({ state }, index) => {
    const before = steps[index - 1]?.state;
    return before && state.won.length > before.won.length && isHelped(before) ? before.activeSeat : [];
  });
  return lastState(steps).pairs.map((pairs, seat) => ({
    pairs,
    helped: helpedSeats.filter((other) => other === seat).length,
  }));
}

/**
 * Whether each attempt is a match, for a lone player who forgets nothing. `unseen` is the pictures in the order in
 * which they turn up new cards. They take any pair they know, and otherwise always flip a new card.
 */
export function playPerfectly(unseen: readonly string[]): boolean[] {
  const known = new Set<string>();
  const attempts: boolean[] = [];
  for (let next = 0; next < unseen.length; ) {
    const first = itemAt(unseen, next++);
    const second = known.has(first) ? first : unseen[next++];
    // A race may end before a board does.
    if (second === undefined) break;
    attempts.push(first === second);
    // A miss whose second card has a known twin: that pair is the next attempt.
    if (first !== second && known.has(second)) attempts.push(true);
    known.add(first).add(second);
  }
  return attempts;
}

/** A perfect memory on the same deal. It tries new cards in the order that the player did, so it has the same luck. */
export function perfectAttempts(steps: Step<FaceDown>[]): boolean[] {
  const turned = new Set(steps.flatMap(({ events }) => events.map(({ card }) => card)));
  return playPerfectly([...turned].map((card) => itemAt(lastState(steps).cards, card)));
}
