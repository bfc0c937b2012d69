import { LANGUAGE } from "#words/language";
import { pictureOn } from "../../src/games/deck.ts";
import type { FaceUp } from "../../src/games/match-maker/types.ts";
import { namePicture } from "./picture.tsx";

/**
 * A deck does not say what language it is in, but its script narrows that down, and a voice is silent at a script that
 * is not its own. Of the languages that are written so, the page's own is taken, or else the first.
 */
const SCRIPTS: [RegExp, string[]][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ["ja"]],
  [/\p{sc=Hangul}/u, ["ko"]],
  [/\p{sc=Han}/u, ["zh", "ja"]],
  [/\p{sc=Greek}{2}/u, ["el"]],
  [/\p{sc=Hebrew}/u, ["he"]],
  [/\p{sc=Thai}/u, ["th"]],
  [/\p{sc=Arabic}/u, ["ar"]],
  [/\p{sc=Devanagari}/u, ["hi"]],
  [/[іїєґ]/i, ["uk"]],
  [/\p{sc=Cyrillic}/u, ["ru", "uk"]],
  [/\p{sc=Latin}/u, ["en", "es", "pt", "fr", "de", "it", "pl"]],
];

/** What a voice is given for a card. A deck's picture is said by its name, without the brackets that mark it. */
export function spokenFace({ picture, text }: FaceUp, page: string = LANGUAGE): [text: string, language: string] {
  const shown = text === undefined ? picture : pictureOn(text);
  if (shown) return [namePicture(shown), page];
  const [, languages = []] = SCRIPTS.find(([script]) => script.test(text ?? "")) ?? [];
  return [text ?? "", languages.includes(page) ? page : (languages[0] ?? page)];
}
