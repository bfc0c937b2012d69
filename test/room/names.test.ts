import { describe, expect, onTestFinished, test } from "vitest";
import { MINUTE, Party } from "./party.ts";

const FAMILY = "👨‍👩‍👧‍👦";

describe("a name", () => {
  test.each(["<b>Al</b>", "__proto__", "Zoë", "李雷", "علي", FAMILY, "x".repeat(20), FAMILY.repeat(16), "7"])(
    "%s is shown as typed",
    (name) => expect(new Party(["Ann"]).do("Ann", "rename", { name }).names).toEqual([name]),
  );

  test.each([
    ["  Sam ", "Sam"],
    ["Zoe\u0308", "Zoë"],
    ["S\u0000a\nm\u2028", "Sam"],
    ["\u202eSam\u2066", "Sam"],
    ["\u0007 Sam", "Sam"],
    ["Sam\ud800", "Sam\ufffd"],
  ])("%j becomes %j", (typed, shown) => {
    expect(new Party(["Ann"]).do("Ann", "rename", { name: typed }).names).toEqual([shown]);
  });

  test.each(["", "   ", "\u200b\u200d", "\u3164", "\u2800", "\ufe0f", "\u0301", "x".repeat(21), FAMILY.repeat(17)])(
    "%j is refused",
    (name) => {
      const party = new Party(["Ann"]);
      expect([party.join("Ben", name), party.try("Ann", "rename", { name })]).toEqual(["bad-name", "bad-name"]);
      expect(party.names).toEqual(["Ann"]);
    },
  );

  test("that looks like another gets a number, and still fits", () => {
    const party = new Party(["Sam", "x".repeat(20)]);
    for (const [index, name] of ["sam", "Sam", "S\u200bam", "x".repeat(20)].entries()) party.join(index, name);
    expect(party.names.slice(2)).toEqual(["sam 2", "Sam 3", "S\u200bam 4", `${"x".repeat(18)} 2`]);
  });

  test("is kept by a token that comes back, unless it was taken meanwhile", () => {
    const party = new Party().do("Ben", "leave").do("Cy", "leave");
    party.join("New", "Cy");
    party.join("Ben", "");
    party.join("Cy");
    expect(party.names).toEqual(["Ann", "Ben", "Cy 2", "Cy"]);
  });

  test("can be changed, or its owner leave, 10 times a minute", () => {
    const party = new Party();
    for (let count = 0; count < 10; count++) party.do("Ben", "rename", { name: `Ben ${count}` });
    expect([party.try("Ben", "rename", { name: "B" }), party.try("Ben", "leave")]).toEqual(["too-fast", "too-fast"]);
    expect(party.wait(MINUTE).do("Ben", "rename", { name: "B" }).names).toContain("B");
  });
});

test.each([
  ["Alma", "\u0410lma"],
  ["Alma", "\u0391lm\u0430"],
  ["alma", "\u0410LMA"],
  ["Alma", "AIma"],
  ["Zoë", "Zo\u0451"],
  ["Coco", "Сосо"],
  ["Нина", "нина"],
  ["Νίκος", "ΝΊΚΟΣ"],
  ["علي", "عل\u06cc"],
  ["タロ", "夕口"],
])("beside %s, %s gets a number", (first, second) => {
  expect(new Party([first, second]).names).toEqual([first, `${second} 2`]);
});

test("names that only sound or look somewhat alike get no number", () => {
  const latin = ["Alma", "Nina", "Hina", "Anna", "Zoe", "Zoë", "Ian", "Lan", "Ali", "All", "Marn", "Mam", "Vera"];
  const names = [...latin, "Алма", "Нина", "Анна", "Вера", "Άννα", "李雷", "李蕾", "علي", "عليا", "ハナ", "バナ"];
  expect(new Party(names).names).toEqual(names);
});

test.each([
  [["Ann"], ["Flint", "Ember", "Spark"]],
  [["Flint"], ["Ember", "Spark", "Blaze"]],
  [
    ["flint", "\u0415mber", "Spark", "Blaze"],
    ["Cinder", "Flicker", "Flint 2"],
  ],
])("beside %j the bots are %j", (people, bots) => {
  const party = new Party(people);
  for (const _ of bots) party.do(people[0], "add-bot", { level: "easy" });
  expect(party.names).toEqual([...people, ...bots]);
});

test.each(["x", "李", "🎉", "👍🏽", "🇳🇴", "❤️", "1️⃣", "👩‍⚕️", "q\u0323\u0307", "कि", "น้"])(
  "a browser with no segmenter also counts %s as one character",
  (character) => {
    const outcomes = () => {
      const party = new Party(["Ann", character.repeat(20)]);
      party.join("Twin", character.repeat(20));
      return [party.join("Long", character.repeat(21)), party.names.at(-1)];
    };
    const expected = ["bad-name", `${character.repeat(18)} 2`];
    expect(outcomes()).toEqual(expected);

    const { Segmenter } = Intl;
    onTestFinished(() => void Object.assign(Intl, { Segmenter }));
    Intl.Segmenter = undefined;
    expect(outcomes()).toEqual(expected);
  },
);
