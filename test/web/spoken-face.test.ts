import { expect, test } from "vitest";
import { spokenFace } from "../../web/games/match-maker/faces/voice.ts";

test.each([
  [undefined, "en", "blue whale", "en"],
  ["[red star]", "en", "red star", "en"],
  ["[sic] and so on", "en", "[sic] and so on", "en"],
  ["perro", "es", "perro", "es"],
  ["dog", "ar", "dog", "en"],
  ["7 × 8", "ja", "7 × 8", "ja"],
  ["2π", "de", "2π", "de"],
  ["σκύλος", "de", "σκύλος", "el"],
  ["犬", "en", "犬", "zh"],
  ["犬", "ja", "犬", "ja"],
  ["食べる", "zh", "食べる", "ja"],
  ["собака", "en", "собака", "ru"],
  ["собака", "uk", "собака", "uk"],
  ["кіт", "en", "кіт", "uk"],
  ["कुत्ता", "fr", "कुत्ता", "hi"],
])("the card %s, on a page in %s, is said as %s by a voice for %s", (text, page, ...said) => {
  expect(spokenFace({ picture: "blue whale", text }, page)).toEqual(said);
});

test("a card is said in the language that its deck gives its side, and a picture in the page's", () => {
  expect(spokenFace({ text: "犬", lang: "ja" }, "zh")).toEqual(["犬", "ja"]);
  expect(spokenFace({ text: "[red star]", lang: "ja" })).toEqual(["red star", "en"]);
});
