// A lesson that is set to be played any time, and how a pupil plays it.
import type { Deck } from "../../src/games/deck.ts";
import type { FaceUp } from "../../src/games/match-maker/face-up/types.ts";
import { pick } from "../../src/games/random.ts";
import type { AnytimeBoard } from "../../src/protocol/anytime.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import type { Viewer } from "./page.ts";

export const WEEK = 7 * 86_400_000;

const LESSON: Deck = {
  title: "Homework",
  pairs: Array.from({ length: 24 }, (_, pair) => [`question ${pair}`, `answer ${pair}`]),
};

/** What its teacher sends, from the lobby on. */
export function setting(now: number): ClientMessage[] {
  const options = { level: "easy", faceUp: true };
  return [
    { type: "set-deck", deck: LESSON },
    { type: "start" },
    { type: "deal", options, mode: "anytime", closesAt: now + WEEK, practice: true },
  ];
}

/** A question, and then its answer if the pupil `knows` it, or else any. */
export function nextPick(viewer: Viewer, knows: boolean): ClientMessage & { move: { card: number } } {
  const { faces, up, turn } = viewer.board as unknown as AnytimeBoard<FaceUp>;
  const wanted = up[0] ? (knows ? up[0].text.replace("question", "answer") : "answer") : "question";
  const cards = faces.filter(({ text }) => text === wanted || text.startsWith(`${wanted} `));
  return { type: "move", turn, move: { card: pick(cards, Math.random).card } };
}
