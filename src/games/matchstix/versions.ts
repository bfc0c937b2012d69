import type { Card } from "./figures.ts";
import { draw, endRound, handOf, type Play, passTurn, putDown, scorePoint } from "./plays.ts";
import { HAND_SIZE, type Version } from "./types.ts";

interface VersionRules {
  /** What follows once a move has made this figure. */
  moved(play: Play, figure: Card): Play;
  /** What follows when the active player has gone. */
  skipped(play: Play): Play;
  best: "most" | "fewest";
}

const standard: VersionRules = {
  moved(play, figure) {
    const holder = play.state.hands.findIndex((hand) => hand.includes(figure));
    if (holder < 0) return drawForMiss(play);
    const matched = putDown(play, holder, figure);
    return handOf(matched, holder).length === 0 ? scoreHands(matched) : passTurn(matched);
  },
  skipped: drawForMiss,
  best: "fewest",
};

function drawForMiss(play: Play): Play {
  return play.state.pile.length === 0 ? scoreHands(play) : passTurn(draw(play, 1));
}

function scoreHands(play: Play): Play {
  const cardsLeft = play.state.hands.map((hand) => hand.length);
  return endRound(play, cardsLeft);
}

const plus: VersionRules = {
  moved(play, figure) {
    const seat = play.state.activeSeat;
    if (!handOf(play, seat).includes(figure)) return drawBackUp(play);
    const matched = scorePoint(putDown(play, seat, figure));
    return handOf(matched, seat).length === 0 ? drawBackUp(matched) : matched;
  },
  skipped: drawBackUp,
  best: "most",
};

function drawBackUp(play: Play): Play {
  const wanted = HAND_SIZE - handOf(play, play.state.activeSeat).length;
  const drawn = draw(play, wanted);
  return wanted > play.state.pile.length ? endRound(drawn) : passTurn(drawn);
}

const solitary: VersionRules = {
  moved(play, figure) {
    if (!handOf(play, 0).includes(figure)) return scorePoint(play);
    const replaced = draw(putDown(play, 0, figure), 1);
    const { pile, down, options } = replaced.state;
    return pile.length === 0 || down.length - 1 === options.goal ? endRound(replaced) : replaced;
  },
  skipped: (play) => play,
  best: "fewest",
};

export const VERSION_RULES: Record<Version, VersionRules> = { standard, plus, solitary };

/** Solitary's ratings, each with the most minus points that earn it. */
export const RATINGS = [
  { upTo: 5, rating: "outstanding" },
  { upTo: 10, rating: "very good" },
  { upTo: 15, rating: "good" },
  { upTo: 20, rating: "just alright" },
];

export function ratingOf(minusPoints: number): string {
  return RATINGS.find(({ upTo }) => minusPoints <= upTo)?.rating ?? "room for improvement";
}
