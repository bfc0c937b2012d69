import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { SKILLS } from "../../../src/games/game.ts";
import { LEVELS } from "../../../src/games/match-maker/board.ts";
import { summaryOf } from "../../../src/games/match-maker/face-up/mistakes.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { dealBoards, playOn, racingOf } from "../../../src/games/racing.ts";
import { seeded } from "../../../src/games/random.ts";
import { lastState, playOut } from "../../../src/games/steps.ts";
import { decodeChallenge, encodeChallenge } from "../../../web/links/challenge.ts";
import { decodeReplay, encodeReplay } from "../../../web/links/replay.ts";
import { finishedGame } from "../../web/replay/games.ts";
import { playWithBots, seatsFor } from "../play.ts";
import { afterFlips, blindPick, deckOf, knowingPick, pairsOnShow, stepsOf } from "./table.ts";

const OPTIONS = { level: "easy", faceUp: true };
const { view } = matchMaker;
const seeds = (count) => [...Array(count).keys()];

function deal({ deck = deckOf(30), seats = 1, seed = 1, ...options } = {}) {
  return {
    ...matchMaker.deal({ ...OPTIONS, ...options }, seatsFor(seats), seeded(seed), deck),
    firstSeat: 0,
    activeSeat: 0,
  };
}

/** Each seat chooses from its view alone. */
function played(start, deck, pickers = [knowingPick], random = seeded("picks")) {
  return playOut(matchMaker, start, (state, { kind }) =>
    kind === "interval"
      ? matchMaker.proceed(state)
      : matchMaker.move(state, pickers[state.activeSeat % pickers.length](view(state), deck, random), false),
  );
}

/** A question, its answer, and an answer that is not its own. */
function someCards(state, deck = deckOf(30)) {
  const [[question, answer]] = pairsOnShow(view(state), deck);
  return { question, answer, wrong: view(state).faces.find(({ card }) => card % 2 && card !== answer).card };
}

describe("a deal", () => {
  test("lies face down unless it is asked for, with a deck whose sides differ", () => {
    const twins = { title: "Twins", pairs: ["a", "b", "c"].map((face) => [face, face]) };
    const pictures = matchMaker.deal(OPTIONS, ["ann"], seeded(1));
    for (const state of [deal({ faceUp: undefined }), deal({ faceUp: false }), deal({ deck: twins }), pictures]) {
      expect(view(state).faces).toBeUndefined();
    }
  });

  test("shows up to four questions, their answers and some spare ones, by place and text alone", () => {
    const { faces, up } = view(deal());
    expect(faces.map(({ card }) => card)).toEqual([0, 2, 4, 6, 1, 3, 5, 7, 9, 11]);
    expect(faces.map(Object.keys)).toEqual(Array(10).fill(["card", "text"]));
    expect(pairsOnShow({ faces }, deckOf(30))).toHaveLength(4);
    expect(up).toEqual([]);
  });

  test("of definitions has fewer cards at a time, and one long face among many changes nothing", () => {
    const long = (count) =>
      deckOf(30).pairs.map(([one, other], at) => [one, at < count ? other.padEnd(150, "x") : other]);
    expect(view(deal({ deck: { title: "Terms", pairs: long(30) } }))).toMatchObject({ questions: 2, rows: 4 });
    expect(view(deal({ deck: { title: "Terms", pairs: long(1) } }))).toMatchObject({ questions: 4, rows: 6 });
  });

  test.each([
    [{ level: "hard" }, 30, 1, 24],
    [{}, 7, 1, 7],
    [{ everyPair: true }, 300, 1, 300],
    [{}, 30, 3, 12],
    [{}, 10, 2, 8],
    [{}, 3, 2, 2],
    [{}, 5, 8, 4],
  ])("%j of %i pairs for %i plays %i of them, each once", (options, size, seats, count) => {
    const deck = deckOf(size);
    const state = lastState(played(deal({ deck, seats, ...options }), deck));
    expect(new Set(matchMaker.pairsPlayed(state, []).map(({ pair }) => pair[0])).size).toBe(count);
    expect(view(state)).toMatchObject({ goal: count, misses: 0, faces: [] });
  });

  test("never shows cards that could be matched in two ways, and still plays every pair", () => {
    const synonyms = [["big", "grande"], ["large", "grande"], ["big", "gordo"], ["fat", "gordo"], ...deckOf(4).pairs];
    const articles = deckOf(12).pairs.map(([noun], at) => [noun, ["der", "die", "das"][at % 3]]);
    for (const pairs of [synonyms, articles]) {
      for (const seed of seeds(40)) {
        const deck = { title: "Words", pairs };
        const steps = played(deal({ deck, seed, everyPair: true }), deck);
        expect(view(lastState(steps)).scores[0].pairs).toBe(pairs.length);
        for (const shown of steps.slice(0, -1).map(({ state }) => view(state))) {
          const questions = shown.faces.filter(({ card }) => card % 2 === 0);
          expect(new Set(shown.faces.map(({ text }) => text)).size).toBe(shown.faces.length);
          expect(pairsOnShow(shown, deck)).toHaveLength(questions.length);
          expect(shown.faces.length).toBeGreaterThan(2 * questions.length);
        }
      }
    }
  });
});

describe("an attempt", () => {
  const start = deal({ seats: 2 });
  const { question, answer, wrong } = someCards(start);

  test("that is right wins the pair, in either order, and passes the turn", () => {
    for (const cards of [
      [question, answer],
      [answer, question],
    ]) {
      const state = afterFlips(start, ...cards);
      expect(view(state)).toMatchObject({ scores: [{ pairs: 1 }, { pairs: 0 }], last: { outcome: "known" } });
      expect(matchMaker.pending(state).seat).toBe("p1");
      expect(matchMaker.move(state, { card: answer })).toEqual({ illegal: "no-such-card" });
    }
  });

  test("that is wrong is a miss, which can be read until the next pick", () => {
    const missed = afterFlips(start, wrong, question);
    expect(matchMaker.pending(missed)).toMatchObject({ status: "showing-miss", seat: "p0" });
    const { state } = matchMaker.proceed(missed);
    expect(view(state)).toMatchObject({
      misses: 1,
      up: [],
      last: { outcome: "miss", cards: [{ card: question }, { card: wrong }] },
    });
    expect(view(afterFlips(state, question)).last).toBeNull();
    expect(view(afterFlips(state, question, answer)).last.outcome).toBe("found");
  });

  test("can begin again with another card or none, on the same clock, and leaves no mark in the log", () => {
    const held = afterFlips(start, wrong);
    const changed = matchMaker.move(held, { card: answer, instead: true }, false);
    expect(changed).toMatchObject({ state: afterFlips(start, answer), sameTurn: true, sameClock: true });
    expect(matchMaker.move(held, { card: wrong, putDown: true }, false).state).toEqual(start);
  });

  test("that the clock began cannot be put down", () => {
    const { state } = matchMaker.move(afterFlips(start, { auto: 2 }), { card: 0, instead: true }, false);
    expect(matchMaker.move(state, { card: 0, putDown: true }, false)).toEqual({ illegal: "card-face-up" });
  });

  test("names which word was taken for which, by whom, unless the clock made it", () => {
    const state = afterFlips(start, question, wrong, question, { auto: wrong }, wrong, question);
    const textOf = (card) => view(start).faces.find((face) => face.card === card).text;
    const pair = [textOf(question), textOf(answer)];
    const other = [textOf(wrong).replace("answer", "ask"), textOf(wrong)];
    expect(matchMaker.pairsPlayed(state, ["p0"])).toEqual([{ pair, won: false, takenFor: [other, other] }]);
    expect(matchMaker.pairsPlayed(state, ["p1"])).toEqual([]);
    expect(summaryOf([state, state], ["p0", "p1"])).toEqual({
      right: 0,
      wrong: 4,
      hardest: [{ pair, players: 2, takenFor: [textOf(wrong)] }],
    });
  });
});

describe("nothing but the words tells which cards belong together", () => {
  /** The first view of each set, beside the faces of all earlier ones. */
  const sets = (size) =>
    seeds(400).flatMap((seed) => {
      const deck = deckOf(size);
      const views = played(deal({ deck, seed, level: "hard" }), deck).map(({ state }) => view(state));
      const firsts = views.filter(({ set }, step) => set !== views[step - 1]?.set);
      return firsts.map((shown, at) => ({ shown, deck, earlier: firsts.slice(0, at).flatMap(({ faces }) => faces) }));
    });
  const isOld = (face, earlier) => earlier.some(({ text }) => text === face.text);

  test.each([
    ["lies beside the question", (answers) => answers[0]],
    ["lies lowest", (answers) => answers.at(-1)],
    ["has been seen before", (answers, earlier) => answers.find((face) => isOld(face, earlier)) ?? answers[1]],
    ["has not been seen before", (answers, earlier) => answers.find((face) => !isOld(face, earlier)) ?? answers[1]],
  ])("the answer that %s is right one time in six", (_, guess) => {
    const all = sets(26);
    const right = all.filter(({ shown, deck, earlier }) => {
      const { card } = guess(
        shown.faces.filter(({ card }) => card % 2),
        earlier,
      );
      return String(pairsOnShow(shown, deck)[0]) === `0,${card}`;
    });
    expect(Math.abs(right.length / all.length - 1 / 6)).toBeLessThan(0.025);
  });

  test("in turns, even the last question has a spare answer that nobody has won", () => {
    for (let size = 3; size <= 26; size++) {
      const deck = deckOf(size);
      const steps = played(deal({ deck, seats: 2, seed: size, level: "hard" }), deck);
      const { state } = steps.at(-3);
      const won = matchMaker.pairsPlayed(state, []).map(({ pair }) => pair[1]);
      expect(view(state).faces.filter(({ card, text }) => card % 2 && !won.includes(text)).length).toBeGreaterThan(1);
    }
  });
});

describe("knowing the words wins", () => {
  const deck = deckOf(30);
  const placesOf = (steps) => matchMaker.pending(lastState(steps)).outcome.places;

  test.each([2, 3, 4])("%i players who know them all tie, whoever starts", (seats) => {
    for (const level of LEVELS) {
      expect(placesOf(played(deal({ seats, level }), deck)).map(({ place }) => place)).toEqual(Array(seats).fill(1));
    }
  });

  test("in turns, someone who taps blindly never wins, and seldom ties, even if they start", () => {
    const games = seeds(300).map((seed) =>
      played(deal({ seats: 2, seed }), deck, [blindPick, knowingPick], seeded(seed)),
    );
    const leads = games.map((steps) => lastState(steps).pairs).map(([blind, knowing]) => knowing - blind);
    expect(Math.min(...leads)).toBeGreaterThanOrEqual(0);
    expect(leads.filter((lead) => lead === 0).length).toBeLessThan(6);
  });

  function timeToRace(deck, choose, perTap, seed) {
    const random = seeded(seed);
    let [board] = dealBoards(matchMaker, OPTIONS, [{ id: "ann", skill: null }], 1, random, deck);
    for (let time = 0; board.finishedIn === null; time = Math.max(time, board.lock?.until ?? 0)) {
      time += perTap;
      ({ board } = playOn(matchMaker, board, choose(view(board.state), deck, random), time, random));
    }
    return board.finishedIn;
  }

  test.each([
    ["words", deck, 5000],
    ["definitions", { ...deck, pairs: deck.pairs.map(([one, other]) => [one, other.padEnd(120, "x")]) }, 10_000],
  ])("in a race of %s, a slow reader beats ten blind taps a second 19 times in 20", (_, deck, perPair) => {
    const lost = seeds(300).filter(
      (seed) => timeToRace(deck, blindPick, 100, seed) < timeToRace(deck, knowingPick, perPair / 2, seed),
    );
    expect(lost.length).toBeLessThan(15);
  });
});

describe("a bot", () => {
  test("misses less the more skilled it is, and even a hard one does not know every word", () => {
    const misses = SKILLS.map((skill) => {
      const games = seeds(30).map((seed) =>
        playWithBots(matchMaker, { options: OPTIONS, levels: [skill], seed, deck: deckOf(200) }),
      );
      return games.reduce((sum, { state }) => sum + state.misses, 0);
    });
    expect(misses[0]).toBeGreaterThan(1.4 * misses[1]);
    expect(misses[1]).toBeGreaterThan(2 * misses[2]);
    expect(misses[2]).toBeGreaterThan(0);
  });

  test("is given its seat's view, and of the pairs on show only those that it knows", () => {
    const seen = seeds(200)
      .map((seed) => [deal({ seed, deck: deckOf(200) }), "easy"])
      .map(([state, skill]) => {
        const { known, ...rest } = matchMaker.seen(state, "p0", skill);
        expect(rest).toEqual({ view: view(state) });
        expect(pairsOnShow(view(state), deckOf(200))).toEqual(expect.arrayContaining(known));
        return known.length;
      });
    expect(seen.reduce((sum, count) => sum + count) / 800).toBeCloseTo(0.3, 1);
  });
});

describe("a race", () => {
  const racers = ["ann", "ben"].map((id) => ({ id, skill: null }));
  const [one, other] = dealBoards(matchMaker, OPTIONS, racers, 1, seeded(1), deckOf(100)).map(({ state }) =>
    view(state),
  );
  const textsOf = ({ faces }) => faces.map(({ text }) => text);

  test("gives everyone the same cards, in places of their own", () => {
    expect(textsOf(one)).not.toEqual(textsOf(other));
    expect(textsOf(one).sort()).toEqual(textsOf(other).sort());
  });

  test("shows no face in a pause", () => {
    const { question, wrong } = someCards(deal());
    expect(JSON.stringify(racingOf(matchMaker).covered(view(afterFlips(deal(), question, wrong))))).not.toMatch(
      /ask|answer/,
    );
  });
});

describe("a record", () => {
  const deck = { ...deckOf(70), languages: ["en", "ja"] };

  test("comes back from a replay's link step for step, with skips, the clock, and more cards than there are letters", () => {
    for (const seed of seeds(10)) {
      const game = {
        options: { ...OPTIONS, everyPair: true },
        levels: ["easy", "hard"],
        seed,
        deck,
        skips: 0.1,
        timeouts: 0.2,
      };
      const { finished, steps } = finishedGame("match-maker", game);
      expect(decodeReplay(encodeReplay(finished))).toEqual({ finished, steps });
    }
  });

  test("makes a challenge of the same cards in the same places, whatever order they were won in", () => {
    const start = matchMaker.deal(OPTIONS, ["you"], seeded(1), deck);
    const results = [knowingPick, blindPick].map((picker) => ({
      name: "Ann",
      milliseconds: 9,
      steps: played(start, deck, [picker]),
    }));
    expect(decodeChallenge(encodeChallenge({ game: "match-maker", results })).results).toEqual(results);
  });

  const record = matchMaker.record(lastState(stepsOf(deal({ deck }), [0])));
  const withSets = (...sets) => ({ sets: sets.map(([questions, answers]) => ({ questions, answers })) });
  test.each([
    ["no set", withSets()],
    ["a question with no answer", withSets([[0], [1, 2]])],
    ["a pair that is asked twice", withSets([[0], [0, 1]], [[0], [0, 1]])],
    ["an answer twice", withSets([[0], [0, 0]])],
    ["a pair that the deck lacks", withSets([[0], [0, 99]])],
    ["too many answers", withSets([[0], seeds(7)])],
    ["a card that is not there", { log: "z" }],
    ["an end that has not come", { unfinished: undefined }],
  ])("with %s is no real game", (_, change) => {
    const replay = (record) => matchMaker.replay(v.parse(matchMaker.recordSchema, record), ["ann"]);
    expect(replay(record)).not.toBeNull();
    expect(replay({ ...record, ...change })).toBeNull();
  });
});
