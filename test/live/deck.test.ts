import { expect, test } from "vitest";
import { DECK_LIMITS } from "../../src/games/deck.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { isTooLarge, readMessage } from "../../src/protocol/read-message.ts";
import { applyCommand } from "../../src/room/apply.ts";
import { lastGameMessage } from "../../src/room/results.ts";
import { deckOf } from "../games/match-maker/table.ts";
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
  [deckOf(10_001), "Pair 10,001 is one too many. A deck holds 10,000 pairs."],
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

test("a race's result lists what all its boards forgot, on the table and once it is put away", () => {
  const party = partyWith(deckOf(10)).race();
  const [key] = party.boardOf("Ann").state.cards;
  for (const who of ["Ann", "Ben"]) {
    const board = () => party.boardOf(who);
    const { cards } = board().state;
    const other = cards.findIndex((picture) => picture !== key);
    for (const first of [cards.indexOf(key), cards.lastIndexOf(key)]) {
      for (const card of [first, other]) party.do(who, "move", { turn: board().turn, move: { card } });
      party.wait(1000);
    }
  }
  expect(party.game.forgotten).toBeUndefined();
  const over = party.do("Ann", "end-race").room;
  expect(party.game.forgotten).toEqual([{ pair: party.boardOf("Ann").state.deck.pairs[key], times: 2 }]);

  const last = lastGameMessage(party.do("Ann", "to-lobby").room, party.ids.Ben, party.now);
  expect(last).toEqual(lastGameMessage(over, party.ids.Ben, party.now));
  expect(last.record.record.deck.pairs).toHaveLength(10);
});
