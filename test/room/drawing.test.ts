import { describe, expect, test } from "vitest";
import { isArtwork } from "../../src/games/artwork.ts";
import { seeded } from "../../src/games/random.ts";
import { LOOK_ALIKES } from "../../src/games/things.ts";
import { readMessage } from "../../src/protocol/read-message.ts";
import { artworkAnswer } from "../../src/room/artwork.ts";
import { deckOf } from "../../src/room/deck.ts";
import { shareOut } from "../../src/room/drawing/share-out.ts";
import { doodle } from "../support/doodles.ts";
import { photoDeck } from "../support/photos.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const EASY = { level: "easy", clock: "off" };
const WORDS = {
  title: "Farm",
  pairs: ["hen", "goat", "barn"].map((word) => [word, `${word}!`]),
  languages: ["en", "es"],
};

const drawing = (party = new Party(), pairs = 3) => party.do("Ann", "start").do("Ann", "start-drawing", { pairs });
const promptsOf = (party, who) => party.seenBy(who).prompts;
const textsOf = (party, ...people) => people.flatMap((who) => promptsOf(party, who)).map(({ text }) => text);
const fetched = (party) => Object.values(artworkAnswer(party.room, party.room.members[0], { held: true }).artwork);
const drawingsIn = (party) => deckOf(party.room).pairs.map((pair) => pair.filter(isArtwork).length);

function draw(party, ...people) {
  for (const who of people) {
    for (const { id, text } of promptsOf(party, who)) party.do(who, "drawing", { prompt: id, strokes: doodle(text) });
  }
  return party;
}

describe("the words", () => {
  test("each goes to two different people, and nobody has two more than anyone else", () => {
    for (let people = 2; people <= 30; people++) {
      for (const pairs of [1, 3, 7, 24, 50]) {
        const ids = Array.from({ length: people }, (_, at) => `m${at}`);
        const shared = shareOut(pairs, ids, seeded(people));
        const counts = ids.map((id) => shared.flat().filter((artist) => artist === id).length);
        expect(shared.filter(([one, other]) => one !== other)).toHaveLength(pairs);
        expect(Math.max(...counts) - Math.min(...counts)).toBeLessThanOrEqual(1);
      }
    }
  });

  test("who shares a word with whom is left to chance", () => {
    const partners = [...Array(60).keys()].map((seed) =>
      shareOut(2, ["a", "b", "c", "d"], seeded(seed))
        .find((two) => two.includes("a"))
        .find((id) => id !== "a"),
    );
    for (const id of "bcd") expect(partners.filter((one) => one === id).length).toBeGreaterThan(10);
  });

  test("go to people and their guests, and not to a bot, a presenter or someone who sits out", () => {
    const party = new Party(["Ann", "Ben", "Cy", "Di"], { presented: true }).bring("Ben", "Kid");
    party.do("Ann", "add-bot", { level: "easy" }).do("Di", "sit-out", { member: party.ids.Di, out: true });
    drawing(party);
    expect(party.view.phase).toBe("table");
    expect(party.view.drawing.artists.map(({ member }) => party.who(member))).toEqual(["Ben", "Cy", "Kid"]);
    expect(["Ann", "Ben", "Cy", "Di"].map((who) => promptsOf(party, who).length)).toEqual([0, 4, 2, 0]);
    expect(party.seenBy("a watcher")).not.toHaveProperty("prompts");
  });

  test("are in English, and none comes again until all have been drawn", () => {
    const party = new Party(["Ann", "Ben"]).do("Ann", "start");
    const things = LOOK_ALIKES.flat();
    const given = [];
    while (given.length < things.length) {
      party.do("Ann", "start-drawing", { pairs: 50 });
      given.push(...textsOf(party, "Ann"));
      draw(party, "Ann", "Ben");
    }
    expect(things.length).toBeGreaterThanOrEqual(150);
    expect(new Set(given.slice(0, 150)).size).toBe(150);
    expect(new Set(given)).toEqual(new Set(things));
  });

  test("come from the host's deck round after round, and ours make up for too few", () => {
    const party = drawing(new Party(["Ann", "Ben"]).do("Ann", "set-deck", { deck: WORDS }), 4);
    const own = () => promptsOf(party, "Ann").flatMap(({ text, lang, ours }) => (ours ? [] : `${text} ${lang}`));
    expect(own().sort()).toEqual(["barn en", "goat en", "hen en"]);
    draw(party, "Ann", "Ben").do("Ann", "start-drawing", { pairs: 3 });
    expect(own()).toHaveLength(3);
    party.do("Ann", "set-deck", { deck: null }).do("Ann", "start-drawing", { pairs: 3 });
    expect(own()).toEqual([]);
  });

  test("are ours after photos, and not the names that go with those", () => {
    const { deck, artwork } = photoDeck(3);
    const named = { ...deck, pairs: deck.pairs.map(([face], place) => [face, `Aunt ${place}`]) };
    const party = drawing(new Party(["Ann", "Ben"]).do("Ann", "set-deck", { deck: named, artwork }));
    expect(promptsOf(party, "Ann").map(({ ours }) => ours)).toEqual([true, true, true]);
  });
});

describe("starting", () => {
  test("takes the host, a table, a game with cards and two people", () => {
    const start = (party, who = "Ann") => party.try(who, "start-drawing", { pairs: 3 });
    expect(start(new Party())).toBe("wrong-phase");
    expect(start(new Party().deal())).toBe("wrong-phase");
    expect(start(drawing())).toBe("wrong-phase");
    expect(start(new Party().do("Ann", "start"), "Ben")).toBe("not-host");
    expect(start(new Party(undefined, { game: "matchstix" }).do("Ann", "start"))).toBe("wrong-phase");
    expect(start(new Party(["Ann"]).do("Ann", "add-bot", { level: "easy" }).do("Ann", "start"))).toBe(
      "too-few-players",
    );
    const over = new Party().deal().finish();
    expect([start(over), over.view.phase, over.game]).toEqual([undefined, "table", null]);
  });

  test("a stand-in may, unless that would replace the owner's deck", () => {
    const without = (party) =>
      party
        .do("Ann", "start")
        .drop("Ann")
        .wait(11 * SECOND);
    expect(without(new Party()).try("Ben", "start-drawing", { pairs: 3 })).toBeUndefined();
    const withDeck = without(new Party().do("Ann", "set-deck", { deck: WORDS }));
    expect(withDeck.try("Ben", "start-drawing", { pairs: 3 })).toBe("not-host");
  });
});

describe("a drawing", () => {
  const read = (fields) =>
    readMessage(JSON.stringify({ type: "drawing", prompt: "p", ...fields }), "match-maker").message;

  test.each([[[256, 0]], [[-1, 0]], [[1.5, 2]], [[1, 2, 3]], [[]], [["1", "2"]]])("has no points like %j", (points) => {
    expect(read({ strokes: [{ colour: 0, points }] }).reason).toBe("bad-message");
  });

  test("has one of the colours, and keeps nothing else that came with it", () => {
    expect(read({ strokes: [{ colour: 8, points: [0, 0] }] }).reason).toBe("bad-message");
    const stroke = { colour: 7, points: [0, 255] };
    expect(read({ strokes: [{ ...stroke, note: "giraffe" }] }).strokes).toEqual([stroke]);
  });

  test("is taken only from its artist's device, and a second replaces the first", () => {
    const party = drawing();
    const [{ id: prompt, text }] = promptsOf(party, "Ann");
    expect(party.try("Ben", "drawing", { prompt, strokes: doodle("cat") })).toBe("not-your-turn");
    party.do("Ann", "drawing", { prompt, strokes: doodle("cat") });
    const titled = (name) => party.try("Ann", "drawing", { prompt, strokes: doodle("dog"), name });
    expect([`A big ${text.toUpperCase()}!`, "x".repeat(31), " Rex "].map(titled)).toEqual([
      "bad-name",
      "bad-name",
      undefined,
    ]);
    party.wait(2 * MINUTE);
    expect(fetched(party)).toEqual([{ kind: "drawing", strokes: doodle("dog"), name: "Rex", by: party.ids.Ann }]);
    expect(titled("Late")).toBe("wrong-phase");
  });

  test("can be fetched by nobody, not even the owner, until the round is over", () => {
    const party = draw(drawing(), "Ann", "Ben");
    expect(fetched(party)).toEqual([]);
    expect(fetched(draw(party, "Cy"))).toHaveLength(6);
  });
});

describe("the round ends", () => {
  test("once every word is answered, and the next deal has every pair, whatever its level", () => {
    const party = draw(drawing(new Party(), 9), "Ann", "Ben", "Cy");
    expect(party.view).toMatchObject({ phase: "table", deck: { pairs: 9, drawn: true } });
    expect(party.view.drawing).toBeUndefined();
    expect(JSON.parse(party.sent.at(-1).byPerson.get(party.ids.Cy)).prompts).toEqual([]);
    expect(party.deal({ level: "tiny" }).room.stage.state.cards).toHaveLength(18);
    expect(party.deal({ level: "tiny", faceUp: true }).game.goal).toBe(9);
  });

  test("after two minutes, and a drawing whose twin never came is paired with its word", () => {
    const party = drawing();
    const words = textsOf(party, "Ann");
    draw(party, "Ann").wait(2 * MINUTE - 1);
    expect(party.view.drawing).toBeDefined();
    party.wait(1);
    expect(deckOf(party.room).pairs.map(([, word]) => word)).toEqual(words.map((word) => `[word:${word}]`));
  });

  test("without waiting for someone who passes, is away, has left or sits out", () => {
    const ways = [
      (party) => promptsOf(party, "Cy").map(({ id }) => party.do("Cy", "drawing", { prompt: id, strokes: [] })),
      (party) => party.drop("Cy").wait(10 * SECOND),
      (party) => party.do("Cy", "leave"),
      (party) => party.do("Cy", "sit-out", { member: party.ids.Cy, out: true }),
    ];
    for (const way of ways) {
      const party = draw(drawing(), "Ann", "Ben");
      way(party);
      expect(drawingsIn(party).sort()).toEqual([1, 1, 2]);
    }
  });

  test("seven seconds after the host says so", () => {
    const party = draw(drawing(), "Ann")
      .do("Ann", "stop-drawing")
      .wait(3 * SECOND)
      .do("Ann", "stop-drawing");
    expect(party.view.drawing.deadline).toBe(party.now + 4 * SECOND);
  });

  test("at once for a host who knows nothing of it, and deals or goes to the lobby", () => {
    expect(draw(drawing(), "Ann").do("Ann", "deal", { options: EASY }).room.stage.state.cards).toHaveLength(4);
    expect(draw(drawing(), "Ann").do("Ann", "to-lobby").view).toMatchObject({ phase: "lobby", deck: { pairs: 2 } });
  });

  test("with the deck as it was, if nothing was drawn", () => {
    const party = drawing(new Party().do("Ann", "set-deck", { deck: WORDS })).wait(2 * MINUTE);
    expect(deckOf(party.room)).toEqual(WORDS);
  });
});

describe("the clock", () => {
  test("stands through an outage", () => {
    const party = drawing().wait(30 * SECOND);
    draw(party, "Ann")
      .outage(10 * MINUTE)
      .wait(MINUTE);
    expect(party.view.drawing).toMatchObject({ deadline: null, left: 90 * SECOND });
    party.join("Ben");
    expect(party.view.drawing.deadline).toBe(party.now + 90 * SECOND);
  });

  test("stands while the host has stopped it, and people draw on", () => {
    const party = drawing()
      .wait(MINUTE)
      .do("Ann", "pause", { paused: true })
      .wait(5 * MINUTE);
    draw(party, "Ben").do("Ann", "pause", { paused: false });
    expect(party.view.drawing.deadline).toBe(party.now + MINUTE);
  });
});

test("a latecomer has no word, and is dealt in", () => {
  const party = drawing();
  party.join("Di");
  expect(promptsOf(party, "Di")).toEqual([]);
  expect(draw(party, "Ann", "Ben", "Cy").deal().seated).toContain("Di");
});

describe("taking out", () => {
  test("someone who is removed takes their drawings with them, in the round or after it", () => {
    const remove = (party) => party.do("Ann", "remove", { member: party.ids.Cy });
    const early = draw(remove(draw(drawing(), "Cy")), "Ann", "Ben");
    const late = remove(draw(drawing(), "Ann", "Ben", "Cy").deal());
    for (const party of [early, late]) {
      expect(
        fetched(party)
          .map(({ by }) => party.who(by))
          .sort(),
      ).toEqual(["Ann", "Ann", "Ben", "Ben"]);
      expect(drawingsIn(party).sort()).toEqual([1, 1, 2]);
    }
  });

  test("a drawing gives way to its word, in the deck and on the board, and a pair with neither goes", () => {
    const party = draw(drawing(), "Ann", "Ben", "Cy").deal();
    const {
      pairs: [[one, other]],
      subjects,
    } = deckOf(party.room);
    expect(party.try("Ben", "take-out", { face: one })).toBe("not-host");
    party.do("Ann", "take-out", { face: one });
    expect(party.view.takenOut).toEqual({ [one]: subjects[one] });
    expect(deckOf(party.room).pairs[0]).toEqual([subjects[one], other]);
    party.do("Ann", "take-out", { face: other }).finish().do("Ann", "deal", { options: EASY });
    expect([drawingsIn(party), fetched(party).length, party.view.takenOut]).toEqual([[2, 2], 4, undefined]);
  });
});

test("a race ends with the gallery, and before that tells a word only to whoever has matched it", () => {
  const party = draw(drawing(), "Ann", "Ben", "Cy").race();
  const { state, turn } = party.boardOf("Ben");
  for (const card of [0, state.cards.lastIndexOf(state.cards[0])]) party.do("Ben", "move", { turn, move: { card } });
  const told = ["Ann", "Ben"].map((who) => JSON.stringify(party.seenBy(who)).includes("[word:"));
  expect(told).toEqual([false, true]);
  expect(party.do("Ann", "end-race").game.gallery.pairs).toHaveLength(3);
});
