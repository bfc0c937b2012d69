import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { deviceStore } from "../../../web/device/storage.ts";
import { merge } from "../../../web/kept/kind.ts";
import { KINDS } from "../../../web/kept/kinds/list.ts";
import { addThings, pack, readThings } from "../../../web/kept/things.ts";
import { writeFragment } from "../../../web/links/fragment.ts";
import {
  LARGEST_FILE,
  preview,
  readFile,
  readLink,
  writeFile,
  writeLink,
} from "../../../web/pages/move/device-export.ts";
import { KEPT, readDiary } from "../../../web/solo/diary.ts";
import { streakStats } from "../../../web/solo/streak.ts";
import { addDays } from "../../../web/ui/calendar.ts";
import oldDevice from "../../browser/samples/device-storage-v1.json";
import { newDevice } from "../new-device.ts";

function onDevice(stored) {
  newDevice();
  for (const [key, value] of Object.entries(stored)) deviceStore.write(key, value);
}

async function exportOf(stored) {
  onDevice(stored);
  return readLink(await writeLink()).things;
}

async function afterTaking(stored, ...exports) {
  onDevice(stored);
  for (const things of exports) expect(await addThings(things)).toBe(true);
  return Object.fromEntries(await readThings("file"));
}

const linkOf = (content) => writeFragment(content, { version: 1 });
const dayAt = (index) => addDays("2026-02-25", index);
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const flag = fc.constant(true);
const score = fc.record(
  { slips: fc.nat(3), hints: fc.nat(1), late: flag, travelled: flag },
  { requiredKeys: ["slips", "hints"] },
);
const diary = fc.dictionary(fc.nat(8).map(dayAt), score).map((scores) => ({ scores, progress: {} }));
const best = fc.record({ count: fc.nat(2), milliseconds: fc.nat(2), endedAt: fc.nat(2) });
const seat = fc.record({
  code: fc.constant("BCDFG"),
  token: fc.constantFrom("a".repeat(32), "b".repeat(32)),
  name: fc.constantFrom("Zoë", "Ann"),
  longCode: fc.constant("BCDFG-HJK"),
  game: fc.constant("match-maker"),
  owns: fc.boolean(),
  listedUntil: fc.nat(2),
  changedAt: fc.constantFrom(Date.now(), Date.now() - 1000),
});
const device = some({
  "lasting-rooms": fc.array(seat, { maxLength: 2 }),
  "diary:match-maker": diary,
  "diary:matchstix": diary,
  "diary:matchstix-three": diary,
  "ladder-v1:ladder": fc.record({
    standing: fc.record({ solved: fc.nat(2), step: fc.nat(2), inARow: fc.nat(1), mostInARow: fc.nat(2) }),
    actions: fc.constant([]),
  }),
  "best:match-maker:6x6": best,
  "best:matchstix:solitary with hints": best,
  name: fc.constantFrom("Zoë", "李雷", "__proto__"),
  muted: fc.boolean(),
  "options:match-maker": fc.record({ level: fc.constantFrom("easy", "hard") }),
});
const check = (...property) => fc.assert(fc.asyncProperty(...property), { seed: 16, numRuns: 60 });

test("imports give the same in either order, and a second time changes nothing", () =>
  check(device, device, device, async (here, first, second) => {
    const [one, other] = [await exportOf(first), await exportOf(second)];
    expect(await afterTaking(here, one, other)).toEqual(await afterTaking(here, other, one));
    const stored = { ...localStorage };
    expect([await preview(one), await preview(other)]).toEqual([[], []]);
    await addThings(one);
    expect({ ...localStorage }).toEqual(stored);
  }));

test("each kind merges the same both ways round, and with itself to itself", () =>
  check(device, device, async (first, second) => {
    const [one, other] = [await afterTaking(first), await afterTaking(second)];
    for (const [name, kind] of KINDS) {
      expect(merge(kind, one[name], other[name])).toEqual(merge(kind, other[name], one[name]));
      expect(merge(kind, one[name], one[name])).toEqual(one[name]);
    }
  }));

test("an import loses no day, best, move or setting of either device", () => {
  const standing = () => streakStats(readDiary("matchstix"), new Date(dayAt(8)));
  return check(device, device, async (here, there) => {
    const before = [];
    for (const stored of [here, there]) before.push({ ...(await afterTaking(stored)), standing: standing() });
    const progress = { [dayAt(9)]: { moves: [{ card: 1 }], startedAt: 1, endedAt: null } };
    const after = await afterTaking(
      { ...here, "diary:match-maker": { ...here["diary:match-maker"], progress } },
      await exportOf(there),
    );
    for (const was of before) {
      for (const name of KINDS.keys()) expect(after[name]).toMatchObject(anyValueFor(was[name]));
      for (const [key, { count }] of Object.entries(was.bests))
        expect(after.bests[key].count).toBeLessThanOrEqual(count);
      expect(standing().best ?? Infinity).toBeLessThanOrEqual(was.standing.best ?? Infinity);
      expect(standing().longestStreak).toBeGreaterThanOrEqual(was.standing.longestStreak);
    }
    expect(after.settings).toMatchObject(before[0].settings);
    expect(readDiary("match-maker").progress).toEqual(progress);
  });
});

const anyValueFor = (record) => Object.fromEntries(Object.keys(record).map((key) => [key, expect.anything()]));

test.for([
  ["Ann", "Zoë"],
  ["Zoë", "Ann"],
])("a name that was changed from %s to %s moves, in any order and by way of another device", async (names) => {
  const now = vi.spyOn(Date, "now");
  onTestFinished(() => now.mockRestore());
  const sentAt = (time, name) => now.mockReturnValue(time) && exportOf({ name });
  const [older, newer] = [await sentAt(1, names[0]), await sentAt(2, names[1])];
  await afterTaking({}, older);
  now.mockReturnValue(3);
  const passedOn = readLink(await writeLink()).things;
  for (const exports of [
    [older, newer],
    [newer, older],
    [newer, passedOn],
  ]) {
    await afterTaking({}, ...exports);
    expect(deviceStore.read("name")).toBe(names[1]);
  }
});

test("a spare copy has nobody's name", async () => {
  onDevice({ name: "Zoë", players: ["Ben", "Kim"], "best:match-maker:6x6": { count: 1, milliseconds: 1, endedAt: 1 } });
  const packed = JSON.stringify(await pack(await readThings("file"), "spare-copy"));
  expect(packed).toContain("6x6");
  expect(packed).not.toMatch(/Zoë|Ben|Kim/);
});

test("every switch that a person can set travels", async () => {
  const switches = { muted: true, "reactions-muted": true, speaks: true };
  await afterTaking({}, await exportOf(switches));
  for (const key of Object.keys(switches)) expect([key, deviceStore.read(key)]).toEqual([key, true]);
});

test("no token leaves a device or gets into one", async () => {
  onDevice({});
  Object.assign(localStorage, oldDevice.local);
  const [{ token, code }] = deviceStore.read("identities");
  for (const text of [await writeFile(), (await writeLink()).replaceAll("-", "")])
    expect(text).not.toMatch(RegExp(`${token}|${code}`));

  onDevice({});
  const identities = [{ code, token, name: "Sam" }];
  const arrival = readLink(linkOf({ identities, settings: { identities, muted: true } }));
  await addThings(arrival.things);
  expect(Object.keys(arrival.unknownParts)).toEqual(["identities"]);
  expect(Object.keys(localStorage)).toEqual([
    "matchbox:settings-brought",
    "matchbox:settings-brought-at",
    "matchbox:muted",
  ]);
});

const sample = readFileSync(new URL("samples/move-v1.json", import.meta.url), "utf8");
const sampleLink = readFileSync(new URL("samples/link-v1.txt", import.meta.url), "utf8");

test("a file and a link of version 1 open, even after an editor has added a byte order mark and new lines", async () => {
  const edited = JSON.stringify(JSON.parse(sample), null, 2).replaceAll("\n", "\r\n");
  const files = [sample, `\ufeff${edited}`];
  const arrivals = await Promise.all([...files, sampleLink].map((bytes) => readFile(new Blob([bytes]))));
  for (const { things } of [...arrivals, readLink(`Here: (${sampleLink.trim()}).`)]) {
    onDevice({});
    expect(await preview(things)).toEqual([
      "4 results of Match Maker puzzles",
      "1 best from playing alone",
      "Your name, Zoë",
      "2 settings",
    ]);
    await addThings(things);
    expect(readDiary("match-maker").scores).toEqual({
      "2026-02-28": { slips: 12, hints: 0 },
      "2026-03-01": { slips: 9, hints: 1, late: true },
      "2026-03-02": { slips: 14, hints: 0 },
      "2026-03-04": { slips: 11, hints: 0, travelled: true },
    });
  }
});

test("anything else is refused with its cause, or adds only what can be read back", async () => {
  const faultOf = async (text) => (await readFile(new Blob([text]))).fault;
  expect(await faultOf(sample.slice(0, -9))).toBe("damaged");
  expect(await faultOf(sample.replace("2026-02-28", "2026-02-30"))).toBe("damaged");
  expect(await faultOf(sample.replace('"version":1', '"version":3'))).toBe("newer");
  expect(await faultOf("name,score")).toBe("not-ours");
  expect(await faultOf(sample.padEnd(LARGEST_FILE))).toBeUndefined();
  expect(await faultOf(sample.padEnd(LARGEST_FILE + 1))).toBe("too-large");
  expect(readLink(sampleLink.slice(0, -9))).toEqual({ fault: "cut-short" });
  for (const run of [
    ["1990-01-01", "d1".repeat(KEPT.scores + 1)],
    ["9999-12-31", "d1d1"],
  ])
    expect(readLink(linkOf({ "puzzles:matchstix": [run] }))).toEqual({ fault: "damaged" });

  const anything = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...KINDS.keys()), fc.jsonValue()));
  await check(device, anything, fc.constantFrom(1, 2), async (here, content, version) => {
    const { things = new Map() } = readLink(writeFragment(content, { version }));
    expect(await afterTaking(here, things)).toEqual(await afterTaking(here));
  });
  const bytes = fc.asyncProperty(fc.uint8Array(), async (junk) => (await faultOf(junk)) === "not-ours");
  await fc.assert(bytes, { seed: 16 });
});

test("ten years of both puzzles fit in a link, and arrive whole", async () => {
  const scores = Object.fromEntries(
    Array.from({ length: 3653 }, (_, day) => [dayAt(day), { slips: day % 30, hints: 0 }]),
  );
  onDevice({ "diary:match-maker": { scores }, "diary:matchstix": { scores } });
  const link = await writeLink();
  expect(link.length).toBeLessThan(22_000);
  expect((await afterTaking({}, readLink(link).things))["puzzles:matchstix"]).toEqual(scores);
});
