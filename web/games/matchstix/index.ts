import * as words from "#words/matchstix";
import ratings from "#words/matchstix-ratings";
import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { Instructions } from "./instructions.tsx";
import { Options, startingOptions } from "./options.tsx";
import { announce, describeScore } from "./words.ts";

const matchstixUi: GameUi<Matchstix> = {
  Board,
  Options,
  Instructions,
  startingOptions,
  activity: "moving a stick",
  describeTurn: words.isMoving,
  score({ version, scores, hands }, member) {
    const points = scores.find((score) => score.member === member)?.points ?? 0;
    const cards = hands.find((hand) => hand.member === member)?.count ?? 0;
    return version === "solitary" ? { points } : { points, detail: words.cards({ count: cards }) };
  },
  describeScore,
  describeRating: (rating) => ratings[rating.replace(/ /g, "-") as keyof typeof ratings],
  soloResult: ({ version, scores: [score], hints }) =>
    version === "solitary" && score
      ? {
          category: hints > 0 ? "solitary with hints" : "solitary",
          count: score.points,
          figure: words.minusPointsFigure({ count: score.points }),
          hinted: hints > 0,
          unit: ["minus point", "minus points"],
        }
      : null,
  announce,
};

export default matchstixUi;
