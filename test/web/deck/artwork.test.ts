// Where a deck's artwork goes from a device, and where it does not.
import * as v from "valibot";
import { expect, test } from "vitest";
import { GAMES } from "../../../src/games/list.ts";
import { seeded } from "../../../src/games/random.ts";
import { lastState } from "../../../src/games/steps.ts";
import { COLOURS } from "../../../src/protocol/colours.ts";
import { linkOf } from "../../../web/decks/link.ts";
import { keptDecks, saveDeck } from "../../../web/decks/store.ts";
import { table } from "../../../web/device/database.ts";
import { addThings, pack, readThings, unpack, VERSION } from "../../../web/kept/things.ts";
import { decodeChallenge, describeDeal, encodeChallenge, SOLVER } from "../../../web/links/challenge.ts";
import { decodeReplay, encodeReplay } from "../../../web/links/replay.ts";
import { readFile, writeFile } from "../../../web/pages/move/device-export.ts";
import { runInPage } from "../../../web/session/page-room.ts";
import { faceNumbered, photoDeck, photoNumbered } from "../../support/photos.ts";
import { newDevice } from "../new-device.ts";

const keptWith = (count) => ({ ...photoDeck(count).deck, artwork: photoDeck(count).artwork });
const packed = async (carrier) => pack(await readThings(carrier), carrier);

test("a photo deck moves in the file, and is in no link and no spare copy", async () => {
  newDevice();
  const kept = await saveDeck({ deck: keptWith(3) });
  expect([linkOf(kept), (await packed("link")).decks, (await packed("spare-copy")).decks]).toEqual([null, {}, {}]);
  const file = await writeFile();
  newDevice();
  await addThings((await readFile(new Blob([file]))).things);
  expect(await keptDecks()).toEqual([kept]);
  const withPage = file.replace(photoNumbered(0).jpeg, btoa("<html>"));
  expect(await readFile(new Blob([withPage]))).toEqual({ fault: "damaged" });
});

test("kept drawings are in no link, and in a spare copy without their artists' names, which it does not take away", async () => {
  newDevice();
  const faces = Array.from({ length: 3 }, (_, number) => `[drawing:${1e9 + number}]`);
  const drawing = { kind: "drawing", strokes: [{ colour: 1, points: [2, 3] }], name: "Gerald" };
  const byFace = (value) => Object.fromEntries(faces.map((face) => [face, value]));
  const pairs = faces.map((face, number) => [face, `word ${number}`]);
  const deck = { title: "Drawings", pairs, subjects: byFace("cat"), artwork: byFace({ ...drawing, artist: "Edith" }) };
  const kept = await saveDeck({ deck });
  const copy = await packed("spare-copy");
  expect([linkOf(kept), (await packed("link")).decks]).toEqual([null, {}]);
  await addThings(unpack(VERSION, copy).things);
  expect(await keptDecks()).toEqual([kept]);
  newDevice();
  await addThings(unpack(VERSION, copy).things);
  expect((await keptDecks())[0].deck).toEqual({ ...deck, artwork: byFace(drawing) });
});

test("an edit that a link cannot carry does not delete the deck from another device", async () => {
  newDevice();
  const first = await saveDeck({ deck: keptWith(3) });
  const file = await writeFile();
  await saveDeck({ id: first.id, deck: keptWith(4) }, first);
  const link = await packed("link");
  newDevice();
  for (const { things } of [await readFile(new Blob([file])), unpack(VERSION, link)]) await addThings(things);
  expect(await keptDecks()).toEqual([first]);
});

test.each([false, true])(
  "a replay and a challenge have our pictures for photos and their words (face up: %s)",
  (faceUp) => {
    const [rules, random] = [GAMES["match-maker"], seeded(1)];
    const own = [
      [faceNumbered(0), "Edith"],
      [faceNumbered(1), faceNumbered(2)],
      [faceNumbered(3), faceNumbered(3)],
    ];
    const deck = { title: "The Smiths", pairs: [...own, ["dog", "[red star]"]] };
    const steps = [{ state: rules.deal({ level: "tiny", faceUp }, [SOLVER], random, deck), events: [] }];
    for (let state = lastState(steps); rules.pending(state).kind !== "over"; state = lastState(steps)) {
      const move = rules.pending(state).kind === "move" && rules.randomMove(state, random);
      steps.push(move ? rules.move(state, move, false) : rules.proceed(state, random));
    }
    const players = [{ id: SOLVER, name: "Ann", bot: null, colour: COLOURS[0] }];
    const finished = { game: "match-maker", players, startedAt: 0, endedAt: 9, record: rules.record(lastState(steps)) };
    const replay = decodeReplay(encodeReplay(finished));
    const { results } = decodeChallenge(
      encodeChallenge({ ...finished, results: [{ name: "Ann", milliseconds: 9, steps }] }),
    );
    for (const read of [replay.steps, results[0].steps]) {
      expect(read).toHaveLength(steps.length);
      expect(JSON.stringify(read)).toContain("dog");
      expect(JSON.stringify(read)).not.toMatch(/photo|Edith|Smith/);
      expect(describeDeal("match-maker", read[0].state)).toBe(describeDeal("match-maker", steps[0].state));
    }
  },
);

test("a room on the device keeps its photos apart from its saved rows, and the next room deletes them", async () => {
  newDevice();
  const token = "owner-of-this-device";
  let saved = {};
  const open = () => runInPage(saved, { now: Date.now, save: (rows) => (saved = rows), log: expect.unreachable });
  const enter = (room) =>
    room.connect({ opened() {}, heard() {}, ended() {} }).send(JSON.stringify({ type: "join", token, name: "Ann" }));
  const ask = (room, type, fields) => room.request({ type, body: JSON.stringify({ token, ...fields }) });
  const inDatabase = () => table("room-artwork", { schema: v.unknown() }).read();

  const room = open();
  room.create("", { game: "match-maker", token });
  enter(room);
  await ask(room, "set-deck", photoDeck(3));
  expect(JSON.stringify(saved)).not.toContain(photoNumbered(0).jpeg);
  expect(Object.values(await inDatabase())).toEqual(Object.values(photoDeck(3).artwork));
  expect((await ask(room, "get-artwork")).artwork).toEqual(photoDeck(3).artwork);

  room.create("", { game: "match-maker", token });
  await ask(room, "get-artwork");
  room.stop();
  expect(await inDatabase()).toEqual({});
});
