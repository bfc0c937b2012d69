import { expect, test } from "vitest";
import { DECK_LIMITS } from "../../src/games/deck.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { isTooLarge, readMessage } from "../../src/protocol/read-message.ts";
import { applyCommand } from "../../src/room/apply.ts";
import { lastGameMessage } from "../../src/room/results.ts";
import { deckOf, knowingPick, pairsOnShow } from "../games/match-maker/table.ts";
import { opened, Party, storeOver } from "../room/party.ts";

const withPair = (pair) => ({ title: "Words", pairs: [...deckOf(3).pairs, pair] });
const partyWith = (deck) => new Party().do("Ann", "set-deck", { deck });

test("only the host sets a deck, outside a game, and the room tells only its title and size", () => {
  const party = partyWith({ ...deckOf(7), title: " Week\n3 " });
  expect(party.view.deck).toEqual({ title: "Week 3", pairs: 7 });
  expect(party.try("Ben", "set-deck", { deck: null })).toBe("not-host");
  expect(party.deal().try("Ann", "set-deck", { deck: null })).toBe("wrong-phase");
  expect(JSON.stringify(party.sent)).not.toMatch(/ask \d|answer \d/);
});

test("a finished game keeps its faces when the host goes back to the pictures", () => {
  const party = partyWith(deckOf(3)).deal().finish().do("Ann", "set-deck", { deck: null });
  expect(party.view.deck).toBeUndefined();
  expect(party.game.deck.won.flat().sort()).toEqual(["ask 1", "ask 2", "ask 3"]);
  expect(party.deal().game).toMatchObject({ columns: 4, rows: 5, gone: [] });
  expect(party.game.deck).toBeUndefined();
});

test("a game that takes no deck leaves it for one that does", () => {
  const party = partyWith(deckOf(3)).do("Ann", "choose-game", { game: "matchstix" });
  expect(party.view.deck).toBeUndefined();
  expect(party.do("Ann", "choose-game", { game: "match-maker" }).view.deck.pairs).toBe(3);
});

test.each([
  [deckOf(2), "A deck needs at least 3 pairs."],
  [deckOf(1001), "Pair 1,001 is one too many. A deck holds 1,000 pairs."],
  [{ ...deckOf(3), title: " " }, "The deck needs a title."],
  [{ ...deckOf(3), title: "x".repeat(61) }, "The deck's title is too long. Keep it to 60 characters."],
  [withPair(["a", "\u200b"]), "Pair 4 has a blank card."],
  [withPair(["a", "é".repeat(201)]), "Pair 4 has a card that is too long. Keep it to 200 characters."],
])("a deck that cannot be played is refused with the pair and the cause (%#)", (deck, message) => {
  const party = new Party();
  const refusal = applyCommand(party.room, party.ids.Ann, { type: "set-deck", deck }, party);
  expect(refusal).toMatchObject({ reason: "bad-deck", message });
});

test("a room takes pairs that share a face, languages, and lessons that cover the pairs", () => {
  const lessons = [{ name: "Unit 1", pairs: 4 }];
  const deck = { ...withPair(["a", "ask 2"]), languages: ["en", "zh-Hant"], lessons };
  const read = (deck) => readMessage(JSON.stringify({ type: "set-deck", deck }), "match-maker").message;
  expect(partyWith(read(deck).deck).room.rows.get("deck")).toEqual(deck);
  expect(read({ ...deck, pairs: deckOf(5).pairs }).params).toEqual({ field: "deck.lessons" });
  expect(read({ ...deck, languages: ["en", "<b>"] }).params).toEqual({ field: "deck.languages.1" });
});

test("only a deck may make a message large", () => {
  const deck = deckOf(DECK_LIMITS.mostPairsInRoom);
  const message = JSON.stringify({ deck, type: "set-deck" });
  expect(isTooLarge(message.padEnd(262_144))).toBe(false);
  expect(isTooLarge(message.padEnd(262_145))).toBe(true);
  expect(isTooLarge(JSON.stringify({ type: "rename", name: "set-deck", deck }))).toBe(true);
});

test("a deck has a row of its own, which a flip does not write and which goes with the deck", () => {
  const rows = {};
  const store = storeOver(rows);
  const party = partyWith(deckOf(100)).deal({ level: "tiny" });
  const save = () => (party.room = new RoomStore(store).save(party.room));
  save();
  party.flip(0);
  save();
  expect([store.written, store.read]).toEqual([["deck", "room", "room"], []]);
  expect(JSON.stringify(rows.room).match(/ask \d/g)).toHaveLength(6);
  expect(opened(rows).rows.get("deck")).toEqual(deckOf(100));

  party.do("Ann", "to-lobby").do("Ann", "set-deck", { deck: null });
  save();
  expect(Object.keys(rows)).toEqual(["room"]);
});

const FACE_UP = { level: "tiny", faceUp: true };
const WORDS = deckOf(18);

/** Plays a game in turns to its end, with a mistake first if one is wanted. It gives the questions that were won. */
function playFaceUp(party, mistaken = undefined) {
  party.deal(FACE_UP);
  if (mistaken) {
    const [[question], [otherQuestion, wrong]] = pairsOnShow(party.game, WORDS);
    mistaken.push(
      ...party.game.faces.filter(({ card }) => [question, otherQuestion].includes(card)).map(({ text }) => text),
    );
    party.flip(question).flip(wrong).wait(1500);
  }
  const won = [];
  while (!party.game.result) {
    won.push(party.game.faces[0].text);
    for (const _ of [0, 1]) party.flip(knowingPick(party.game, WORDS).card);
  }
  return won;
}

test("deal after deal goes through the deck before any pair repeats, whichever way up", () => {
  const party = partyWith(WORDS);
  const asked = [...playFaceUp(party), ...party.deal({ level: "tiny" }).finish().game.deck.won.flat()];
  expect(new Set([...asked, ...playFaceUp(party.do("Ann", "set-deck", { deck: WORDS }))]).size).toBe(18);
  expect(playFaceUp(party).sort()).toEqual(asked.slice(0, 6).sort());
});

test("both pairs of a mistake come back in the next deal, and no more once they are known", () => {
  const [party, mistaken] = [partyWith(WORDS), []];
  const [first, second, third] = [playFaceUp(party, mistaken), playFaceUp(party), playFaceUp(party)];
  expect(second.filter((question) => first.includes(question)).sort()).toEqual(mistaken.sort());
  expect(third.filter((question) => [...first, ...second].includes(question))).toEqual([]);
});

test("a history that comes with the deck is dealt on from, and mistakes leave half of a deal for new pairs", () => {
  const history = [...Array(8).fill(-1), 0, 0, 0, ...Array(7).fill(5)];
  const party = new Party().do("Ann", "set-deck", { deck: WORDS, history });
  const dealt = playFaceUp(party).map((question) => history[Number(question.slice(4)) - 1]);
  expect(dealt.sort()).toEqual([-1, -1, -1, 0, 0, 0]);
  expect(party.try("Ann", "set-deck", { deck: WORDS, history: [0] })).toBe("bad-message");
});

test("picking a first card, or another in its place, does not start the clock again", () => {
  const party = partyWith(WORDS).deal({ ...FACE_UP, clock: "normal" });
  const { deadline, turn } = party.game;
  party
    .wait(5000)
    .flip(0)
    .wait(5000)
    .do(party.active, "move", { turn, move: { card: 2, instead: true } });
  expect(party.game).toMatchObject({ deadline, up: [{ card: 2 }] });
});

test("a face-up race's result lists what its people got wrong, on the table and once it is put away", () => {
  const party = partyWith(WORDS).do("Ann", "add-bot", { level: "easy" }).race(FACE_UP);
  const boardOf = (who) => party.seenBy(who).board;
  const cardWith = (who, wanted) => boardOf(who).faces.find(({ text }) => text === wanted).card;
  const [question, other] = boardOf("Ann").faces.map(({ text }) => text);
  const [answer, wrong] = [question, other].map((text) => text.replace("ask", "answer"));
  for (const [who, text] of [
    ["Ann", wrong],
    ["Ben", wrong],
    ["Cy", answer],
  ]) {
    for (const face of [question, text])
      party.do(who, "move", { turn: boardOf(who).turn, move: { card: cardWith(who, face) } });
  }
  expect(party.wait(30_000).game.words).toBeUndefined();
  const over = party.do("Ann", "end-race").room;
  expect(party.game.words).toEqual({
    right: 1,
    wrong: 2,
    hardest: [{ pair: [question, answer], players: 2, takenFor: [wrong] }],
  });

  const last = lastGameMessage(party.do("Ann", "to-lobby").room, party.ids.Ben, party.now);
  expect(last).toEqual(lastGameMessage(over, party.ids.Ben, party.now));
});

test("a face-down race says nothing of who knows which words", () => {
  const party = partyWith(WORDS).race();
  const { cards } = party.boardOf("Ann").state;
  const other = cards.findIndex((picture) => picture !== cards[0]);
  for (const card of [0, other, cards.lastIndexOf(cards[0]), other]) {
    party.do("Ann", "move", { turn: party.boardOf("Ann").turn, move: { card } }).wait(1000);
  }
  expect(JSON.stringify(party.do("Ann", "end-race").game)).not.toMatch(/ask|answer|words/);
});
