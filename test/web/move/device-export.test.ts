import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { deviceStore } from "../../../web/device/storage.ts";
import { writeFragment } from "../../../web/links/fragment.ts";
import {
  importAll,
  LARGEST_FILE,
  PARTS,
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
import { stubLocalStorage } from "../local-storage.ts";

function onDevice(stored) {
  stubLocalStorage();
  for (const [key, value] of Object.entries(stored)) deviceStore.write(key, value);
}

function exportOf(stored) {
  onDevice(stored);
  return readLink(writeLink()).exported;
}

function afterTaking(stored, ...exports) {
  onDevice(stored);
  for (const exported of exports) expect(importAll(exported)).toBe(true);
  return Object.fromEntries([...PARTS].map(([name, part]) => [name, part.read()]));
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
const device = some({
  "diary:match-maker": diary,
  "diary:matchstix": diary,
  "best:match-maker:6x6": best,
  "best:matchstix:solitary with hints": best,
  name: fc.constantFrom("Zoë", "李雷", "__proto__"),
  muted: fc.boolean(),
  "options:match-maker": fc.record({ level: fc.constantFrom("easy", "hard") }),
});
const check = (...property) => fc.assert(fc.property(...property), { seed: 16, numRuns: 60 });

test("imports give the same in either order, and a second time changes nothing", () => {
  check(device, device, device, (here, ...others) => {
    const [one, other] = others.map(exportOf);
    expect(afterTaking(here, one, other)).toEqual(afterTaking(here, other, one));
    const stored = { ...localStorage };
    expect([one, other].flatMap(preview)).toEqual([]);
    importAll(one);
    expect({ ...localStorage }).toEqual(stored);
  });
});

test("each part merges the same both ways round, and with itself to itself", () => {
  check(device, device, (...devices) => {
    const [one, other] = devices.map((stored) => afterTaking(stored));
    for (const [name, { merge }] of PARTS) {
      expect(merge(one[name], other[name])).toEqual(merge(other[name], one[name]));
      expect(merge(one[name], one[name])).toEqual(one[name]);
    }
  });
});

test("an import loses no day, best, move or setting of either device", () => {
  const standing = () => streakStats(readDiary("matchstix"), new Date(dayAt(8)));
  check(device, device, (here, there) => {
    const before = [here, there].map((stored) => ({ ...afterTaking(stored), standing: standing() }));
    const progress = { [dayAt(9)]: { moves: [{ card: 1 }], startedAt: 1, endedAt: null } };
    const after = afterTaking(
      { ...here, "diary:match-maker": { ...here["diary:match-maker"], progress } },
      exportOf(there),
    );
    for (const was of before) {
      for (const name of PARTS.keys()) expect(after[name]).toMatchObject(anyValueFor(was[name]));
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

test("every switch that a person can set travels", () => {
  const switches = { muted: true, "reactions-muted": true, speaks: true };
  afterTaking({}, exportOf(switches));
  for (const key of Object.keys(switches)) expect([key, deviceStore.read(key)]).toEqual([key, true]);
});

test("no token leaves a device or gets into one", () => {
  onDevice({});
  Object.assign(localStorage, oldDevice.local);
  const [{ token, code }] = deviceStore.read("identities");
  for (const text of [writeFile(), writeLink().replaceAll("-", "")])
    expect(text).not.toMatch(RegExp(`${token}|${code}`));

  onDevice({});
  const identities = [{ code, token, name: "Sam" }];
  const arrival = readLink(linkOf({ identities, settings: { identities, muted: true } }));
  importAll(arrival.exported);
  expect(arrival.hasUnknownParts).toBe(true);
  expect(Object.keys(localStorage)).toEqual(["matchbox:settings-brought", "matchbox:muted"]);
});

const sample = readFileSync(new URL("samples/move-v1.json", import.meta.url), "utf8");
const sampleLink = readFileSync(new URL("samples/link-v1.txt", import.meta.url), "utf8");

test("a file and a link of version 1 open, even after an editor has added a byte order mark and new lines", async () => {
  const edited = JSON.stringify(JSON.parse(sample), null, 2).replaceAll("\n", "\r\n");
  const files = [sample, `\ufeff${edited}`];
  const arrivals = await Promise.all([...files, sampleLink].map((bytes) => readFile(new Blob([bytes]))));
  for (const { exported } of [...arrivals, readLink(`Here: (${sampleLink.trim()}).`)]) {
    onDevice({});
    expect(preview(exported)).toEqual([
      "4 results of Match Maker puzzles",
      "1 best from playing alone",
      "Your name, Zoë",
      "2 settings",
    ]);
    importAll(exported);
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
  expect(await faultOf(sample.replace('"version":1', '"version":2'))).toBe("newer");
  expect(await faultOf("name,score")).toBe("not-ours");
  expect(await faultOf(sample.padEnd(LARGEST_FILE))).toBeUndefined();
  expect(await faultOf(sample.padEnd(LARGEST_FILE + 1))).toBe("too-large");
  expect(readLink(sampleLink.slice(0, -9))).toEqual({ fault: "cut-short" });
  for (const run of [
    ["1990-01-01", "d1".repeat(KEPT.scores + 1)],
    ["9999-12-31", "d1d1"],
  ])
    expect(readLink(linkOf({ "puzzles:matchstix": [run] }))).toEqual({ fault: "damaged" });

  const anything = fc.oneof(fc.jsonValue(), fc.dictionary(fc.constantFrom(...PARTS.keys()), fc.jsonValue()));
  check(device, anything, (here, content) => {
    const { exported = new Map() } = readLink(linkOf(content));
    expect(afterTaking(here, exported)).toEqual(afterTaking(here));
  });
  const bytes = fc.asyncProperty(fc.uint8Array(), async (junk) => (await faultOf(junk)) === "not-ours");
  await fc.assert(bytes, { seed: 16 });
});

test("ten years of both puzzles fit in a link, and arrive whole", () => {
  const scores = Object.fromEntries(
    Array.from({ length: 3653 }, (_, day) => [dayAt(day), { slips: day % 30, hints: 0 }]),
  );
  onDevice({ "diary:match-maker": { scores }, "diary:matchstix": { scores } });
  const link = writeLink();
  expect(link.length).toBeLessThan(22_000);
  expect(afterTaking({}, readLink(link).exported)["puzzles:matchstix"]).toEqual(scores);
});
