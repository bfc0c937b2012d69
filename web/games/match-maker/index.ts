import { h } from "preact";
import * as words from "#words/match-maker";
import { REVEALED_FOR } from "../../../src/games/drawing.ts";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import type { View } from "../../../src/games/match-maker/types.ts";
import { ifLoaded } from "../../ui/use-loaded.ts";
import type { GameUi } from "../game-ui.ts";
import { Board, loadFaceUp } from "./board.tsx";
import { Face, loadDeck } from "./card.tsx";
import { announce, describeTimeout } from "./commentary.ts";
import { Instructions } from "./instructions.tsx";
import { sumUp } from "./summary.ts";

const loadMistakes = () => import("./face-up/mistakes.tsx");

/** The parts that differ with the way up that a view's cards lie. Each is given only views of its own kind. */
function partsFor(view: MatchMaker["view"] | null) {
  const parts = (view && "faces" in view && ifLoaded(loadFaceUp)) || { Instructions, announce };
  return parts as Pick<GameUi<MatchMaker>, "Instructions" | "announce">;
}

const matchMakerUi: GameUi<MatchMaker> = {
  Board,
  boardPart: ({ deck, options }) => deck && (Object(options).faceUp ? loadFaceUp : loadDeck),
  Instructions: (props) => h(partsFor(props.view).Instructions, props),
  sumUp,
  describeInterval: ({ status }) => status === "showing-miss" && words.missShows,
  describeTurn: words.isChoosing,
  describeTimeout,
  lastLook: (view) => view.reveal && REVEALED_FOR,
  score(view, member) {
    const { scores, won, deck } = view as Partial<View> & Pick<View, "scores">;
    const seat = scores.findIndex((score) => score.member === member);
    // Face up, there are no piles.
    const pile =
      won &&
      [...(won[seat] ?? "")].map((picture, place) =>
        h(Face, { picture, text: deck?.won[seat]?.[place], lang: deck?.languages?.[0] }),
      );
    return { points: scores[seat]?.pairs ?? 0, pile };
  },
  describeScore: (count) => words.pairs({ count }),
  describeProgress: words.pairs,
  summaryOfBoards: (view) => ("words" in view ? loadMistakes : undefined),
  soloResult({ scores, columns, rows, misses, deck, ...view }) {
    const size = "goal" in view ? `${view.goal}up` : `${columns}x${rows}`;
    const category = size + (deck?.id ? `#${deck.id}` : (deck?.title ?? ""));
    return scores.length === 1 ? { category, count: misses, figure: words.missesFigure({ count: misses }) } : null;
  },
  announce: (frame, viewpoint) => partsFor(frame.view).announce(frame, viewpoint),
};

export default matchMakerUi;
