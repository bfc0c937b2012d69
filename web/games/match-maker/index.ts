import { h } from "preact";
import * as words from "#words/match-maker";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { Face } from "./card.tsx";
import { announce, describeTimeout } from "./commentary.ts";
import { Instructions } from "./instructions.tsx";
import { Options, startingOptions, toShare } from "./options.tsx";

const loadForgotten = () => import("./deck/forgotten.tsx");

const matchMakerUi: GameUi<MatchMaker> = {
  Board,
  Options,
  Instructions,
  startingOptions,
  describeTurn: words.isChoosing,
  describeTimeout,
  score({ scores, won, deck }, member) {
    const seat = scores.findIndex((score) => score.member === member);
    const pile = [...(won[seat] ?? "")].map((picture, place) => h(Face, { picture, text: deck?.won[seat]?.[place] }));
    return { points: pile.length, pile };
  },
  describeScore: (count) => words.pairs({ count }),
  describeProgress: words.pairs,
  toShare,
  summaryOfBoards: (view) => ("forgotten" in view ? loadForgotten : undefined),
  soloResult: ({ scores, columns, rows, misses, deck }) =>
    scores.length === 1
      ? {
          category: `${columns}x${rows}${deck?.id ? `#${deck.id}` : (deck?.title ?? "")}`,
          count: misses,
          figure: words.missesFigure({ count: misses }),
        }
      : null,
  announce,
};

export default matchMakerUi;
