import { existsSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readLanguage } from "../../scripts/words/build.js";
import { faultsOfTranslation, unusedMessages } from "../../scripts/words/catalogues.js";
import { LANGUAGES } from "../../src/words/languages.ts";

const ENGLISH = {
  deal: "Deal",
  pairs: "{count, plural, one {# pair} other {# pairs}}",
  wins: "<name>{name}</name> wins!",
  bot: "{skill, select, easy {easy bot} other {bot}}",
};
const POLISH = {
  deal: "Rozdaj",
  pairs: "{count, plural, one {# para} few {# pary} many {# par} other {# pary}}",
  wins: "Wygrywa <name>{name}</name>!",
  bot: "{skill, select, easy {łatwy bot} other {bot}}",
};
const catalogues = (messages) => new Map([["room", messages]]);
const faultsOf = (changes) => faultsOfTranslation(catalogues(ENGLISH), catalogues({ ...POLISH, ...changes }), "pl");

describe("the build", () => {
  test("takes a whole translation", () => {
    expect(faultsOf({})).toEqual([]);
  });

  test.each([
    ["a missing message", { deal: undefined }, 'room.deal is missing; in English it is "Deal"'],
    ["an empty message", { deal: "" }, "room.deal is missing"],
    ["an unused message", { shuffle: "Tasuj" }, "room.shuffle is not used"],
    ["a wrong parameter", { wins: "Wygrywa <name>{imie}</name>!" }, "room.wins takes {imie"],
    ["a parameter left out", { pairs: "pary" }, "room.pairs takes {}"],
    ["a name without its mark", { wins: "<b>Wygrywa {name}!</b>" }, "room.wins takes"],
    ["a case left out", { bot: "{skill, select, other {bot}}" }, "room.bot takes"],
    ["a missing plural form", { pairs: "{count, plural, one {# para} other {# pary}}" }, "plural form many, few"],
    ["markup of its own", { wins: "<a><name>{name}</name></a>" }, "<a> is not one of"],
    ["a brace left open", { pairs: "{count, plural, one {# para}" }, "room.pairs is not valid"],
  ])("refuses %s", (_, changes, fault) => {
    expect(faultsOf(changes)).toEqual([expect.stringContaining(fault)]);
  });

  test("finds an English message that no code uses", () => {
    const sources = ['import * as words from "#words/room"; words.deal;', 'import { wins, bot } from "#words/room";'];
    expect(unusedMessages(catalogues(ENGLISH), sources)).toEqual(["room.pairs"]);
  });

  test("finds one in a catalogue that is also looked up by value", () => {
    const sources = ['import words from "#words/room"; words.deal; words[kind];', 'const kinds = ["wins", "bot"];'];
    expect(unusedMessages(catalogues(ENGLISH), sources)).toEqual(["room.pairs"]);
  });
});

describe("each translation", () => {
  const tags = Object.keys(LANGUAGES).filter((tag) => tag !== "en");

  test("is a folder with a glossary, and a line in the list", () => {
    expect(readdirSync("translations").filter((name) => existsSync(`translations/${name}/glossary.md`))).toEqual(
      tags.toSorted(),
    );
  });

  test.each(tags)("keeps the names of Matchbox and its games, in %s", (tag) => {
    const english = readLanguage().catalogues;
    const lost = [...readLanguage(tag).catalogues].flatMap(([name, messages]) =>
      Object.keys(messages).filter((key) =>
        english
          .get(name)
          [key].match(/Matchbox|Match Maker|Matchstix/g)
          ?.some((title) => !messages[key].includes(title)),
      ),
    );
    expect(lost).toEqual([]);
  });
});
