import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { GameUi } from "../game-ui.ts";
import { Board } from "./board.tsx";
import { Instructions } from "./instructions.tsx";
import { Options, startingOptions } from "./options.tsx";
import { announce, describePairs } from "./words.ts";

const matchMakerUi: GameUi<MatchMaker> = {
  Board,
  Options,
  Instructions,
  startingOptions,
  activity: "choosing",
  score: ({ scores }, member) => ({ points: scores.find((score) => score.member === member)?.pairs ?? 0 }),
  describeScore: describePairs,
  soloResult: ({ scores, columns, rows, misses }) =>
    scores.length === 1 ? { category: `${columns}x${rows}`, count: misses, unit: ["miss", "misses"] } : null,
  announce,
};

export default matchMakerUi;
