// What release 10624f4 itself wrote: three decks, two of them namesakes, a best with two, and an unsaved edit of one.
import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { otherDrafts } from "../../../web/decks/drafts.ts";
import { forTable } from "../../../web/decks/for-table.ts";
import { decodeDeck } from "../../../web/decks/link.ts";
import { tellApart } from "../../../web/decks/namesakes.ts";
import { readList } from "../../../web/decks/reader/list.ts";
import { deleteDeck, keptDecks, saveDeck } from "../../../web/decks/store.ts";
import { bestSoloScore } from "../../../web/device/bests.ts";
import { deviceStore } from "../../../web/device/storage.ts";
import { addThings } from "../../../web/kept/things.ts";
import { preview, readFile } from "../../../web/pages/move/device-export.ts";
import { abortWrites, newDevice } from "../new-device.ts";
import { outcomeOf } from "./lists.ts";

const sample = (path) => readFileSync(new URL(`../${path}`, import.meta.url), "utf8").trim();
const STORED = JSON.parse(sample("deck/samples/storage-10624f4.json"));
const DECKS = JSON.parse(STORED["matchbox:decks"]).value;
const linked = () => decodeDeck(new URL(sample("deck/samples/link-10624f4.txt")).hash.slice(1));
const bestWith = ({ id }, size) => bestSoloScore(`match-maker:${size}#${id}`, null)?.count;

async function expectAllThere() {
  const decks = await keptDecks();
  expect(decks.map(({ deck }) => deck)).toEqual(DECKS);
  expect([bestWith(decks[0], "2x4"), bestWith(decks[1], "2x3"), bestWith(decks[2], "2x3")]).toEqual([2, undefined, 5]);
  return decks;
}

test("decks open in their order, with their bests and their draft, and leave the old storage", async () => {
  newDevice(STORED);
  const decks = await expectAllThere();
  expect(decks.map((kept) => tellApart(kept, decks))).toEqual([undefined, "dog · Hund", "dog · perro"]);
  const { id, revision } = decks[2];
  const draft = {
    editing: { id, revision, title: "Pets" },
    title: "Pets",
    list: {
      text: "dog = perro\ncat = gato\nbird = pájaro\nhorse = caballo",
      choices: { separator: "equals", rowsAbove: 0 },
    },
  };
  expect(await otherDrafts()).toMatchObject([{ draft }]);
  expect(outcomeOf(readList(draft.list))).toEqual([...DECKS[2].pairs, ["horse", "caballo"]]);
  expect(JSON.stringify(localStorage)).not.toContain("perro");
  expect(await otherDrafts()).toMatchObject([{ draft }]);
  expect(await keptDecks()).toEqual(decks);
});

test("a draft keeps its file and its columns", async () => {
  newDevice(JSON.parse(sample("deck/samples/storage-v1.json")));
  const [[{ draft }], [kept]] = [await otherDrafts(), await keptDecks()];
  expect(draft).toEqual({
    editing: { id: kept.id, revision: kept.revision, title: "Tiere 🐾" },
    title: "Pets",
    list: { text: "dog,perro", choices: { separator: "comma", rowsAbove: 0, columns: [1, 0] }, fileName: "pets.csv" },
  });
  expect(outcomeOf(readList(draft.list))).toEqual([["perro", "dog"]]);
});

test.for(["file-10624f4.json", "link-10624f4.txt"])(
  "a deck has one id, whether it came from storage, its link or Move's %s",
  async (name) => {
    const { things } = await readFile(new Blob([sample(`move/samples/${name}`)]));
    const first = newDevice(STORED);
    const decks = await expectAllThere();
    expect(await preview(things)).toEqual([]);
    expect(linked()).toMatchObject({ id: decks[0].id, revision: decks[0].revision });

    newDevice();
    await addThings(things);
    expect(await expectAllThere()).toEqual(decks);
    expect(deviceStore.read("players")).toEqual(["Zoë", "Ben"]);

    first();
    await deleteDeck(decks[0]);
    await saveDeck({ id: decks[1].id, deck: { ...decks[1].deck, title: "Tiere" } }, decks[1]);
    await addThings(things);
    expect((await keptDecks()).map(({ deck }) => deck.title)).toEqual(["Tiere", "Pets"]);
  },
);

test("a best with a deck that was only ever played from its link is still that deck's, and no namesake's", () => {
  const { "matchbox:decks": _, ...withoutDecks } = STORED;
  newDevice(withoutDecks);
  expect(bestWith(forTable({ id: "namesake", deck: linked().deck }), "2x4")).toBeUndefined();
  expect(bestWith(forTable(linked()), "2x4")).toBe(2);
});

test("a migration that is cut off, before or after its transaction, loses nothing and brings nothing back", async () => {
  newDevice(STORED);
  const letWrite = abortWrites(2);
  onTestFinished(letWrite);
  await expectAllThere();
  expect(deviceStore.read("decks")).toEqual(DECKS);
  letWrite();

  const [deleted, ...others] = await expectAllThere();
  await deleteDeck(deleted);
  Object.assign(localStorage, STORED);
  expect(await keptDecks()).toEqual(others);
});

test("two tabs migrate at once, while a tab of the old release keeps another deck", async () => {
  newDevice(STORED);
  const tabs = [keptDecks(), keptDecks()];
  const late = { ...DECKS[0], title: "Late" };
  deviceStore.write("decks", [late, { unplayable: true }, ...DECKS]);
  await Promise.all(tabs);
  expect((await keptDecks()).map(({ deck }) => deck.title).sort()).toEqual(["Late", "My deck", "Pets", "Pets"]);
  expect(deviceStore.read("decks")).toEqual([{ unplayable: true }]);
});

test("with the database blocked, the decks and the draft still open, and stay where they were", async () => {
  newDevice(STORED);
  vi.stubGlobal("indexedDB", undefined);
  await expectAllThere();
  expect(await otherDrafts()).toHaveLength(1);
  for (const key of ["matchbox:decks", "matchbox:deck-draft"]) expect(localStorage[key]).toBe(STORED[key]);
});
