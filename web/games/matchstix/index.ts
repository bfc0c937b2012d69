import type { Matchstix } from "../../../src/games/matchstix/types.ts";
import { counted } from "../../ui/counted.ts";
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
  score({ version, scores, hands }, member) {
    const points = scores.find((score) => score.member === member)?.points ?? 0;
    const cards = hands.find((hand) => hand.member === member)?.count ?? 0;
    return version === "solitary" ? { points } : { points, detail: counted(cards, "card") };
  },
  describeScore,
  soloResult: ({ version, scores: [score], hints }) =>
    version === "solitary" && score
      ? {
          category: hints > 0 ? "solitary with hints" : "solitary",
          count: score.points,
          unit: ["minus point", "minus points"],
        }
      : null,
  announce,
};

export default matchstixUi;
