// The length of replay links, over 100 seeded games of each kind between four Medium bots.
import { finishedGame } from "../test/web/replay/games.ts";
import { encodeReplay } from "../web/links/replay.ts";

const GAMES = [
  ["match-maker", { level: "easy" }],
  ["match-maker", { level: "hard" }],
  ["matchstix", { version: "standard", rounds: 3 }],
  ["matchstix", { version: "plus", rounds: 9 }],
];

console.table(
  GAMES.map(([game, options]) => {
    const play = (_, seed) => finishedGame(game, { options, levels: Array(4).fill("medium"), seed }).finished;
    const lengths = Array.from({ length: 100 }, play)
      .map((finished) => encodeReplay(finished).length)
      .sort((one, other) => one - other);
    return { game, options: Object.values(options).join(" "), median: lengths[50], longest: lengths.at(-1) };
  }),
);
