import { expect, test } from "vitest";
import { isPhoto } from "../../src/games/artwork.ts";
import { matchMaker } from "../../src/games/match-maker/index.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { artworkAnswer } from "../../src/room/artwork.ts";
import { faceNumbered, photoDeck, photoNumbered } from "../support/photos.ts";
import { MINUTE, Party, storeOver } from "./party.ts";

const HOUR = 60 * MINUTE;

const withPhotos = (party = new Party(), count = 3) => party.do("Ann", "set-deck", photoDeck(count));
const collecting = () => new Party().do("Ann", "collect-photos", { collects: true });
const offerOf = (count) => ({ photos: Array.from({ length: count }, (_, place) => photoNumbered(100 + place)) });
const rowsOf = ({ room }) =>
  [...room.rows.unsaved].flatMap(([key, row]) => (row && key.startsWith("artwork") ? key : []));

function fetchedBy(party, who) {
  const person = party.room.members.find(({ id }) => id === party.ids[who]) ?? null;
  return Object.keys(artworkAnswer(party.room, person, { held: true }).artwork);
}

test("three photos are enough, and our pictures fill the rest of the board", () => {
  const party = withPhotos().deal({ level: "easy" }).finish();
  const won = party.game.deck.won.flat();
  expect([new Set(won).size, won.filter(isPhoto).length]).toEqual([10, 3]);
  expect(JSON.stringify(party.sent)).not.toContain(photoNumbered(0).jpeg);
});

test("a link to the game has our pictures, and no photo, word or title of the deck", () => {
  const { deck, artwork } = photoDeck(3);
  deck.pairs[0][1] = "Granny";
  const party = new Party().do("Ann", "set-deck", { deck, artwork }).deal({ level: "tiny" }).finish();
  const record = matchMaker.record(party.room.stage.state);
  const ownParts = (shared) => new Set(JSON.stringify(shared).match(/photo|Granny|Smiths/g));
  expect([ownParts(record).size, ownParts(matchMaker.forLinks(record)).size]).toEqual([3, 0]);
  expect(matchMaker.replay(matchMaker.forLinks(record), ["ann", "ben"])).not.toBeNull();
});

test("a deck is refused if it names artwork that the room lacks, or has too many photos", () => {
  const party = new Party();
  expect(party.try("Ann", "set-deck", { ...photoDeck(4), artwork: photoDeck(3).artwork })).toBe("bad-deck");
  expect(party.try("Ann", "set-deck", photoDeck(49))).toBe("bad-deck");
  expect([rowsOf(party), party.view.locked]).toEqual([[], false]);
  expect(rowsOf(party.do("Ann", "set-deck", { ...photoDeck(3), artwork: photoDeck(9).artwork }))).toHaveLength(4);
});

test("each photo has a row of its own, which no flip writes or reads, and which is never kept in memory", () => {
  const [rows, party] = [{}, withPhotos(new Party(), 24).deal({ level: "hard" })];
  const store = storeOver(rows);
  const roomStore = new RoomStore(store);
  party.room = roomStore.save(party.room);
  store.written.length = 0;
  party.room = roomStore.save(party.flip(0).room);
  expect([store.written, store.read]).toEqual([["room"], []]);
  expect(JSON.stringify(rows.room)).not.toContain(photoNumbered(0).jpeg);
  for (const who of ["Ann", "Ben"]) fetchedBy(party, who);
  expect(store.read).toHaveLength(48);
});

test("what a screen fetches is the same whichever photos are pairs, and wherever they lie", () => {
  const answerWith = (pairs, seed) => {
    const deck = { title: "Us", pairs: pairs.map((pair) => pair.map(faceNumbered)) };
    const party = new Party(undefined, { seed }).do("Ann", "set-deck", { ...photoDeck(6), deck }).deal();
    return JSON.stringify(artworkAnswer(party.room, null, {}));
  };
  const pairsOf = (digits) => digits.split(" ").map((pair) => [...pair]);
  expect(answerWith(pairsOf("01 23 45"), 1)).toBe(answerWith(pairsOf("52 04 31"), 2));
});

test("photos lock the room, nobody can unlock it, and only its owner lets anyone in", () => {
  const party = withPhotos();
  expect([party.join("Eve"), party.try("Ann", "lock", { locked: false })]).toEqual(["locked", "locked"]);
  party.drop("Ann").wait(MINUTE);
  expect([party.try("Ben", "lock", { locked: false }), party.admit("Ben", "Eve")]).toEqual(["locked", "not-host"]);
  party.join("Ann");
  expect(party.admit("Ann", "Gran")).toBeUndefined();
  expect(party.do("Ann", "set-deck", { deck: null }).view).toMatchObject({ locked: true });
  expect(party.do("Ann", "lock", { locked: false }).join("Eve")).toBeUndefined();
});

test("whoever was off the list when the photos came has to knock, once", () => {
  const party = new Party(["Ann", "Ben", "Cy", "Di"])
    .do("Ben", "leave")
    .drop("Ben", "Cy")
    .wait(6 * MINUTE);
  withPhotos(party.drop("Di").wait(MINUTE));
  expect(["Ben", "Cy", "Di"].map((who) => party.join(who))).toEqual(["locked", "locked", undefined]);
  expect(party.admit("Ann", "Ben")).toBeUndefined();
  expect(party.do("Ben", "leave").join("Ben")).toBeUndefined();
});

test("a device whose seat was lent before the photos came has to knock too", () => {
  const party = new Party().drop("Ann", "Cy").wait(MINUTE);
  party.admit("Ben", "Di", "Di", "Cy");
  party.join("Ann");
  expect(withPhotos(party).join("Cy")).toBe("locked");
});

test("knowing the name of a dead device's player does not open a room with photos", () => {
  const party = withPhotos(new Party(["Ann"]))
    .drop("Ann")
    .wait(10 * MINUTE);
  expect(party.join("Eve", "Ann", true)).toBe("locked");
});

test("an offered photo is seen by its maker and the owner, and by the rest once it is in the deck", () => {
  expect(new Party().try("Ben", "offer-photos", offerOf(1))).toBe("photos-off");
  const party = collecting().do("Ben", "offer-photos", offerOf(3));
  const faces = fetchedBy(party, "Ann");
  expect(["Ben", "Cy", "TV"].map((who) => fetchedBy(party, who))).toEqual([faces, [], []]);
  party.do("Ann", "set-deck", { deck: { title: "Us", pairs: [0, 1, 0].map((at) => [faces[at], `word ${at}`]) } });
  expect(fetchedBy(party, "TV")).toEqual(faces.slice(0, 2).sort());
});

test("neither a stand-in nor whoever borrows a seat sees what is offered", () => {
  const party = collecting().do("Cy", "offer-photos", offerOf(1));
  party.admit("Ann", "Di");
  party.drop("Ann", "Cy").wait(MINUTE).do("Di", "claim", { member: party.ids.Cy });
  party.do("Ben", "give-seat", { member: party.ids.Cy, to: party.ids.Di });
  expect([fetchedBy(party, "Ben"), fetchedBy(party, "Cy")]).toEqual([[], []]);
});

test("one person offers 12 at a time and a room holds 48, and a removed person's go with them", () => {
  const party = new Party(["Ann", "Ben", "Cy", "Di", "Ed"]).do("Ann", "collect-photos", { collects: true });
  for (const who of ["Ben", "Cy", "Di"]) party.do(who, "offer-photos", offerOf(12));
  expect(party.try("Ben", "offer-photos", offerOf(1))).toBe("too-many-photos");
  expect(party.do("Ed", "offer-photos", offerOf(12)).try("Ann", "offer-photos", offerOf(1))).toBe("too-many-photos");
  expect(fetchedBy(party.do("Ann", "remove", { member: party.ids.Ben }), "Ann")).toHaveLength(36);
});

test("the owner takes any photo out, even in a game, and its maker only one that is still held", () => {
  const party = withPhotos(collecting(), 4).do("Ben", "offer-photos", offerOf(1)).deal();
  const offered = fetchedBy(party, "Ben").at(-1);
  expect(party.try("Cy", "take-out", { face: offered })).toBe("not-host");
  expect(party.try("Ben", "take-out", { face: faceNumbered(0) })).toBe("not-host");
  party.do("Ben", "take-out", { face: offered }).do("Ann", "take-out", { face: faceNumbered(0) });
  expect([fetchedBy(party, "Ann"), party.view.deck.pairs]).toEqual([[1, 2, 3].map(faceNumbered), 3]);
  expect(party.try("Ben", "take-out")).toBe("not-host");
  expect(party.finish().game.result).not.toBeNull();
});

test.each([
  ["the owner takes them all out", (party) => party.do("Ann", "take-out")],
  ["another deck is chosen", (party) => party.do("Ann", "set-deck", { deck: null })],
  ["the owner leaves without handing the room over", (party) => party.do("Ann", "leave")],
  [
    "a day has passed, in a room that is still in use",
    (party) =>
      party
        .wait(23 * HOUR)
        .deal()
        .wait(HOUR),
  ],
])("no photo is left once %s", (_, happen) => {
  const party = withPhotos().deal().finish();
  expect(rowsOf(party)).toHaveLength(4);
  happen(party);
  expect([rowsOf(party), party.view.deck, party.view.photos, party.view.artwork]).toEqual([[], ...Array(3)]);
});
