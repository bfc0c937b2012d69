import { expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { LEVELS } from "../../src/games/match-maker/board.ts";
import { RACE_CARDS } from "../../src/games/matchstix/types.ts";
import { canBeRaced, dealBoards, playBot, playOn, racingOf } from "../../src/games/racing.ts";
import { seeded } from "../../src/games/random.ts";

const RACES = [
  ...LEVELS.map((level) => ["match-maker", { level }]),
  ...RACE_CARDS.map((cards) => ["matchstix", { version: "solitary", cards }]),
];

function race(game, options, skill, seed) {
  const random = seeded(seed);
  let [guesser, bot] = dealBoards(
    game,
    options,
    [
      { id: "guesser", skill: null },
      { id: "bot", skill },
    ],
    1,
    random,
  );
  while (bot.finishedIn === null) bot = playBot(game, bot, skill, bot.botMovesAt, random);
  for (let time = 0; guesser.finishedIn === null && time <= bot.finishedIn; time = guesser.lock?.until ?? time) {
    guesser = playOn(game, guesser, game.randomMove(guesser.state, random), time, random).board;
  }
  return { guesser, bot };
}

const seeds = (count) => [...Array(count).keys()];

test.each(RACES)("in %s %j, guessing as fast as allowed loses to a Medium bot nine times in ten", (id, options) => {
  const wins = seeds(100).filter((seed) => race(GAMES[id], options, "medium", seed).guesser.finishedIn !== null);
  expect(wins.length).toBeLessThanOrEqual(10);
});

test.each([
  ["match-maker", { level: "easy" }, 700],
  ["matchstix", { version: "solitary", cards: 5 }, 4000],
])("a better bot is quicker at %s, and none moves faster than a person", (id, options, least) => {
  const [easy, medium, hard] = ["easy", "medium", "hard"].map((skill) => {
    const bots = seeds(20).map((seed) => race(GAMES[id], options, skill, seed).bot);
    const total = (field) => bots.reduce((sum, bot) => sum + bot[field], 0);
    expect(total("finishedIn") / total("moves")).toBeGreaterThan(least);
    return total("finishedIn");
  });
  expect([easy > medium, medium > hard]).toEqual([true, true]);
});

test("a game that says nothing about racing is raced from one deal to its own end", () => {
  const { racing, ...silent } = GAMES["match-maker"];
  const { guesser, bot } = race(silent, { level: "easy" }, "hard", 1);
  expect(guesser.state.cards).toEqual(bot.state.cards);
  expect([guesser, bot].map(({ state }) => racingOf(silent).progress(state).done)).toEqual([0, 1]);
  const forTwo = { ...GAMES.matchstix, racing: undefined };
  expect(["solitary", "plus"].map((version) => canBeRaced(forTwo, { version }))).toEqual([true, false]);
});
