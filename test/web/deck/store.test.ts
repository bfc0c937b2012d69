import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { tellApart } from "../../../web/decks/namesakes.ts";
import { deckTable, deleteDeck, keptDecks, saveDeck } from "../../../web/decks/store.ts";
import { addThings, readThings } from "../../../web/kept/things.ts";
import { preview, readFile, writeFile } from "../../../web/pages/move/device-export.ts";
import { abortWrites, newDevice } from "../new-device.ts";

const deckOf = (last, title = "Pets") => ({
  title,
  pairs: [
    ["dog", "perro"],
    ["cat", "gato"],
    [`${last}`, "x"],
  ],
});
const lastWords = async () => (await keptDecks()).map(({ deck }) => deck.pairs[2][0]);
const edit = (kept, last) => saveDeck({ id: kept.id, deck: deckOf(last) }, kept);
const exported = async () => (await readFile(new Blob([await writeFile()]))).things;

test("a deck keeps its id through an edit, and one that reads the same is another deck", async () => {
  newDevice();
  const [first, twin] = [await saveDeck({ deck: deckOf("a") }), await saveDeck({ deck: deckOf("a") })];
  await edit(first, "b");
  const byId = Object.fromEntries((await keptDecks()).map(({ id, deck }) => [id, deck]));
  expect(byId).toEqual({ [first.id]: deckOf("b"), [twin.id]: deckOf("a") });
});

test("a link that is kept twice at once makes one deck, and can be kept again after it is deleted", async () => {
  newDevice();
  const linked = { id: "abc", revision: "def", deck: deckOf("a") };
  const [kept] = await Promise.all([saveDeck(linked), saveDeck(linked)]);
  expect(await keptDecks()).toEqual([kept]);
  await deleteDeck(kept);
  expect(await keptDecks()).toEqual([]);
  await saveDeck(linked);
  expect(await keptDecks()).toMatchObject([{ id: "abc", deck: linked.deck }]);
});

test("two edits of one revision are both kept and told apart, and each is then a deck of its own", async () => {
  newDevice();
  const first = await saveDeck({ deck: deckOf("a") });
  await Promise.all([edit(first, "b"), edit(first, "c")]);
  const [newer, older] = await keptDecks();
  expect([newer.id === first.id, older.id === first.id]).toEqual([true, false]);
  expect([newer, older].map((kept) => tellApart(kept, [newer, older]))).toEqual(["c · x", "b · x"]);
  await edit(older, "d");
  await deleteDeck(newer);
  expect(await keptDecks()).toMatchObject([{ id: older.id, deck: deckOf("d") }]);
});

test("a move says which decks it adds, changes and deletes, and an older one then undoes nothing", async () => {
  const phone = newDevice();
  const [changed, deleted, disputed] = await Promise.all(
    ["Changed", "Deleted", "Disputed"].map((title) => saveDeck({ deck: deckOf("a", title) })),
  );
  const older = await exported();
  const laptop = newDevice();
  await addThings(older);
  await edit(disputed, "laptop");
  phone();
  await saveDeck({ id: changed.id, deck: deckOf("b", "Changed") }, changed);
  await deleteDeck(deleted);
  await edit(disputed, "phone");
  await saveDeck({ deck: deckOf("new") });
  const newer = await exported();

  laptop();
  expect((await preview(newer)).sort()).toEqual([
    "1 deck",
    "A newer version of “Changed”, in place of this device's",
    "Another version of “Pets”, beside this device's",
    "The deletion of “Deleted”",
  ]);
  await addThings(newer);
  expect(await preview(older)).toEqual([]);
  await addThings(older);
  expect((await lastWords()).sort()).toEqual(["b", "laptop", "new", "phone"]);
});

test("after any edits, deletions and moves, every order of merging leaves just what nobody replaced or deleted", async () => {
  const step = fc.tuple(fc.constantFrom("make", "edit", "edit", "delete", "send", "take"), fc.nat(2), fc.nat(9));
  const history = fc.array(step, { maxLength: 25, size: "max" });
  const order = fc.shuffledSubarray([0, 1, 2, 0, 1, 2], { minLength: 6 });
  const property = fc.asyncProperty(history, order, async (steps, order) => {
    const devices = [newDevice(), newDevice(), newDevice()];
    const [sent, standing] = [[], new Set()];
    for (const [word, [act, device, pick]] of steps.entries()) {
      devices[device]();
      const decks = (await keptDecks()).sort((one, other) => one.deck.pairs[2][0] - other.deck.pairs[2][0]);
      const kept = decks[pick % decks.length];
      if (act === "send") sent.push(await exported());
      else if (act === "take") await addThings(sent[pick % sent.length] ?? new Map());
      else if (act === "make" || !kept) standing.add(`${word}`) && (await saveDeck({ deck: deckOf(word) }));
      else {
        standing.delete(kept.deck.pairs[2][0]);
        if (act === "edit") standing.add(`${word}`);
        await (act === "edit" ? edit(kept, word) : deleteDeck(kept));
      }
    }

    const last = [];
    for (const use of devices) {
      use();
      last.push(await exported());
    }
    const results = [];
    for (const use of [...devices, newDevice]) {
      use();
      for (const things of [...order.reverse().map((device) => last[device]), ...sent]) await addThings(things);
      const decks = await keptDecks();
      expect((await lastWords()).sort()).toEqual([...standing].sort());
      expect(new Set(decks.map(({ id }) => id)).size).toBe(decks.length);
      results.push(await readThings("file"));
    }
    for (const result of results) expect(result).toEqual(results[0]);
  });
  await fc.assert(property, { seed: 25, numRuns: 40 });
});

test("where the database is full or blocked, nothing is said to be saved, and nothing is lost", async () => {
  newDevice();
  const kept = await saveDeck({ deck: deckOf("a") });
  const makeRoom = abortWrites(2);
  onTestFinished(makeRoom);
  expect(await edit(kept, "b")).toBeNull();
  expect(await keptDecks()).toEqual([kept]);
  makeRoom();

  vi.stubGlobal("indexedDB", undefined);
  expect([await edit(kept, "b"), await deleteDeck(kept), await keptDecks()]).toEqual([null, false, []]);
});

test("a row that this release cannot read is neither shown nor lost", async () => {
  newDevice();
  await deckTable.update(() => ({ later: { id: "later", savedAt: 1, deck: { photos: [] } } }));
  await saveDeck({ deck: deckOf("a") });
  expect(await lastWords()).toEqual(["a"]);
  const { openDB } = await import("idb");
  expect(await (await openDB("matchbox")).get("rows", ["decks", "later"])).toMatchObject({ row: { id: "later" } });
});
