// What the layers in Biome's rules cannot say: which parts may know of one mode, of one game, and of guests' holders.
import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const filesThat = (pattern, among, except) =>
  globSync(among).filter((path) => !except?.test(path) && pattern.test(readFileSync(path, "utf8")));

test("only a mode's own folder, and the lists of modes, know of that mode", () => {
  const knowsOfOne = /modes\/\w+\/|protocol\/(race|anytime)|["'`](race|anytime)["'`]|\bisRace\b/;
  expect(filesThat(knowsOfOne, "web/**/*.{ts,tsx}", /^web\/table\/modes\//)).toEqual([]);
  expect(filesThat(/"\.\.\/\w+\/[\w-]+\.tsx?"/, "web/table/modes/*/*.{ts,tsx}")).toEqual([]);
  expect(filesThat(/modes\/\w+\/|=== "(race|anytime)"/, "src/{room,live}/**/*.ts", /modes\/|upgrades/)).toEqual([]);
});

test("no screen of a room or a table imports a game", () => {
  expect(
    filesThat(/games\/(match-maker|matchstix)\//, "web/{session,table,room,pages/{join,tv,play}}/**/*.{ts,tsx}"),
  ).toEqual([]);
});

test("the page works out who holds a seat in one place", () => {
  expect(filesThat(/guestOf \?\? (\w+\.)?id\b/, "web/**/*.{ts,tsx}")).toEqual(["web/ui/players.tsx"]);
});
