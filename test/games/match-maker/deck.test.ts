import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playableDeck } from "../../../src/games/deck-checks.ts";
import { BOARDS, LEVELS } from "../../../src/games/match-maker/board.ts";
import { shownCard } from "../../../src/games/match-maker/cards.ts";
import { matchMaker } from "../../../src/games/match-maker/index.ts";
import { dealBoards } from "../../../src/games/racing.ts";
import { seeded } from "../../../src/games/random.ts";
import { decodeChallenge, encodeChallenge } from "../../../web/links/challenge.ts";
import { decodeReplay, encodeReplay } from "../../../web/links/replay.ts";
import { finishedGame } from "../../web/replay/games.ts";
import { playWithBots } from "../play.ts";
import { deckOf } from "./table.ts";

const deal = (level, deck, seed = 1) => matchMaker.deal({ level }, ["ann"], seeded(seed), deck);
const facesOn = (state) => state.cards.map((_, card) => shownCard(state, card));

describe("a deal from a deck", () => {
  test.each(LEVELS)(
    "at %s has the level's pairs or the whole deck, on a grid with less than a row to spare",
    (level) => {
      const { columns, rows } = BOARDS[level];
      for (let size = 3; size <= 26; size++) {
        const state = deal(level, deckOf(size), size);
        const view = matchMaker.view(state);
        const cards = Math.min(2 * size, columns * rows);
        expect(new Set(facesOn(state).map(({ text }) => text)).size).toBe(cards);
        expect(view.columns * view.rows - view.gone.length).toBe(cards);
        expect(view.gone.length).toBeLessThan(view.columns);
        if (cards === columns * rows) expect(view).toMatchObject({ columns, rows, gone: [] });
        for (const card of view.gone) expect(matchMaker.move(state, { card })).toEqual({ illegal: "no-such-card" });
      }
    },
  );

  test("gives the two faces of a pair one key and different sides, and twins the same side", () => {
    const deck = { title: "Mixed", pairs: [...deckOf(2).pairs, ["same", "same"]] };
    const byKey = Map.groupBy(facesOn(deal("easy", deck)), ({ picture }) => picture);
    const pairs = [...byKey.values()].map((cards) => String(cards.map(({ side, text }) => side + text).sort()));
    expect(pairs.sort()).toEqual(["0ask 1,1answer 1", "0ask 2,1answer 2", "0same,0same"]);
  });

  test("draws its keys and its pairs by chance", () => {
    const deals = Array.from({ length: 200 }, (_, seed) => facesOn(deal("tiny", deckOf(12), seed))).flat();
    expect(new Set(deals.map(({ text }) => text)).size).toBe(24);
    const keysOfOne = deals.filter(({ text }) => text === "ask 1").map(({ picture }) => picture);
    expect(new Set(keysOfOne).size).toBeGreaterThan(30);
  });

  test("leaves out a pair that shares a face with another, however few that leaves", () => {
    const deck = {
      title: "Sizes",
      pairs: [
        ["big", "grande"],
        ["large", "grande"],
        ["cat", "gato"],
      ],
    };
    const games = [1, 2, 3, 4, 5, 6].map((seed) =>
      playWithBots(matchMaker, { options: { level: "easy" }, levels: ["hard"], seed, deck }),
    );
    const boards = games.map(({ state }) =>
      String(
        facesOn(state)
          .map(({ text }) => text)
          .sort(),
      ),
    );
    expect(new Set(boards)).toEqual(new Set(["big,cat,gato,grande", "cat,gato,grande,large"]));
    for (const { state, steps } of games) expect(matchMaker.replay(matchMaker.record(state), ["p0"])).toEqual(steps);
  });

  test("marks each card with the language of its side, where that is known", () => {
    const faces = facesOn(deal("tiny", { ...deckOf(3), languages: ["und", "ja"] }));
    expect(new Set(faces.map(({ side, lang }) => `${side} ${lang}`))).toEqual(new Set(["0 undefined", "1 ja"]));
  });

  test("gives every racer the same pairs, in places of their own", () => {
    const entrants = ["ann", "ben"].map((id) => ({ id, skill: null }));
    const boards = dealBoards(matchMaker, { level: "easy" }, entrants, 1, seeded(1), deckOf(100));
    const [one, other] = boards.map(({ state }) => facesOn(state).map(({ picture, text }) => `${picture} ${text}`));
    expect(one).not.toEqual(other);
    expect(one.sort()).toEqual(other.sort());
  });
});

describe("a link", () => {
  const face = fc.oneof(
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 40 }),
    fc.string({ unit: "binary", minLength: 1, maxLength: 12 }),
    fc.constantFrom(
      "__proto__",
      "[red star]",
      "<b>",
      "Z",
      '"',
      "e\u200e\u0301",
      "\ud800x",
      "a \u202e b",
      "\ufeff\u0000\ufeffa",
    ),
  );
  const pair = fc.oneof(
    fc.tuple(face, face),
    face.map((twin) => [twin, twin]),
  );
  const anyDeck = fc
    .record({ title: face, pairs: fc.array(pair, { minLength: 3, maxLength: 26, size: "max" }) })
    .map(({ title, pairs }) =>
      playableDeck({ title, pairs: pairs.reduce(withPairIfPlayable, deckOf(3).pairs).slice(-26) }),
    )
    .filter(Boolean);
  const withPairIfPlayable = (pairs, next) => {
    const longer = playableDeck({ title: "t", pairs: [...pairs, next] });
    return longer ? [...pairs, next] : pairs;
  };

  test("to a replay brings back any deck's game, face for face", () => {
    const property = fc.property(anyDeck, fc.constantFrom(...LEVELS), fc.nat(), (deck, level, seed) => {
      const { finished, steps } = finishedGame("match-maker", {
        options: { level },
        levels: ["hard", "hard"],
        seed,
        deck,
      });
      expect(decodeReplay(encodeReplay(finished))).toEqual({ finished, steps });
    });
    fc.assert(property, { seed: 17, numRuns: 40 });
  });

  test("to a challenge holds the pairs that were dealt, and no others", () => {
    const steps = matchMaker.replay(recordOf(deckOf(30), "tiny"), ["you"]);
    const { results } = decodeChallenge(
      encodeChallenge({ game: "match-maker", results: [{ name: "Ann", milliseconds: 9, steps }] }),
    );
    expect(results[0].steps).toEqual(steps);
    expect(Object.keys(results[0].steps[0].state.deck.pairs)).toHaveLength(6);
  });

  test("of version 2 with a deck still plays", () => {
    const { steps } = decodeReplay(readFileSync("test/web/replay/deck-samples/2.txt", "utf8").trim());
    const faces = steps.flatMap(({ events }) => events.map(({ text }) => text));
    expect(new Set(faces)).toEqual(new Set(["el gato", "[orange cat]", "7 × 8", "56", "犬"]));
  });

  function recordOf(deck, level = "easy") {
    return matchMaker.record(playWithBots(matchMaker, { options: { level }, levels: ["hard"], seed: 1, deck }).state);
  }

  const record = recordOf(deckOf(4));
  test.each([
    ["no sides", { sides: undefined }],
    ["both cards of a pair on one side", { sides: "00000000" }],
    ["a pair too few", { deck: deckOf(3) }],
    ["a face that is too long", { deck: { title: "t", pairs: [...deckOf(3).pairs, ["x", "y".repeat(201)]] } }],
    ["too few cards for pictures", { deck: undefined }],
  ])("with %s is no real game", (_, change) => {
    expect(matchMaker.replay(record, ["ann"])).not.toBeNull();
    expect(matchMaker.replay({ ...record, ...change }, ["ann"])).toBeNull();
  });
});
