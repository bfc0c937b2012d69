import { LANGUAGE } from "#words/language";
import { faceOfPicture } from "../../../../src/games/deck.ts";
import type { ShownCard } from "../../../../src/games/match-maker/types.ts";
import { kindOf } from "./list.ts";

export type Spoken = Partial<Pick<ShownCard, "picture" | "text" | "lang">>;

/**
 * Where a deck does not say what language it is in, its script narrows that down, and a voice is silent at a script that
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

/** What a voice is given for a card. */
export function spokenFace(
  { picture = "", text = faceOfPicture(picture), lang }: Spoken,
  page: string = LANGUAGE,
): [text: string, language: string] {
  const name = kindOf(text).name({ text, lang });
  const [, languages = []] = SCRIPTS.find(([script]) => script.test(name.text)) ?? [];
  return [name.text, name.lang ?? (languages.includes(page) ? page : (languages[0] ?? page))];
}
