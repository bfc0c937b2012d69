import { afterEach, expect, test, vi } from "vitest";
import { addThings, readThings } from "../../../web/kept/things.ts";
import { preview, readLink, writeLink } from "../../../web/pages/move/device-export.ts";
import { readDiary, THREE, withProgress, writeDiary } from "../../../web/solo/diary.ts";
import { readClimb, writeClimb } from "../../../web/solo/ladders.ts";
import { streakStats } from "../../../web/solo/streak.ts";
import { newDevice } from "../new-device.ts";
import sample from "./samples/puzzles-v1.json";

afterEach(() => vi.unstubAllEnvs());

function play(diary, day, slips = 1, startedAt = new Date(`2027-02-${day}T12:00`).getTime()) {
  const played = { moves: [], startedAt, endedAt: startedAt };
  writeDiary(diary, withProgress(readDiary(diary), `2027-02-${day}`, played, { slips, hints: 0 }));
}
const statsOn = (diary, day) => streakStats(readDiary(diary), new Date(`2027-02-${day}T20:00`));

test("a day's three or its whole pack keeps the one Matchstix streak, and only the pack sets the best", () => {
  newDevice();
  play("matchstix", "10", 7);
  play(THREE, "11");
  play(THREE, "12");
  play("matchstix", "12", 5);
  play(THREE, "09", 0, new Date("2027-02-12T13:00").getTime());
  expect(statsOn("matchstix", "13")).toEqual({ streak: 3, longestStreak: 3, best: 5 });
  expect(statsOn(THREE, "13").streak).toBe(3);
  expect(statsOn("match-maker", "13").streak).toBe(0);
  expect(Object.keys(JSON.parse(localStorage.getItem("matchbox:diary:matchstix")).value)).toEqual([
    "scores",
    "progress",
  ]);
});

test("a flight that skips a date between one kind and the other breaks no streak", () => {
  newDevice();
  vi.stubEnv("TZ", "America/Los_Angeles");
  play(THREE, "10");
  vi.stubEnv("TZ", "Pacific/Auckland");
  play("matchstix", "12");
  expect(statsOn(THREE, "12").streak).toBe(2);
});

test("what was stored at version 1 opens, and moves to another device, where the ladder that was played more stands", async () => {
  newDevice(sample);
  expect(readClimb("ladder")).toEqual({
    standing: { solved: 40, step: 20, inARow: 2, mostInARow: 9 },
    actions: ["hint"],
  });
  const { things } = readLink(await writeLink());

  newDevice();
  writeClimb("ladder", { standing: { solved: 14, step: 26, inARow: 14, mostInARow: 14 }, actions: ["hint"] });
  writeClimb("order", { standing: { solved: 9, step: 1, inARow: 0, mostInARow: 1 }, actions: ["hint"] });
  expect(await preview(things)).toEqual(["1 day of Today's three", "Your progress on the puzzle ladders"]);
  await addThings(things);
  expect(readClimb("ladder")).toEqual({ standing: { solved: 40, step: 20, inARow: 2, mostInARow: 14 }, actions: [] });
  expect(readClimb("order")).toMatchObject({ standing: { solved: 9 }, actions: ["hint"] });
  expect((await readThings("spare-copy")).get(`puzzles:${THREE}`)).toEqual({ "2027-01-02": { slips: 1, hints: 3 } });
});
