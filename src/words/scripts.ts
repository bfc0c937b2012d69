// A text's script narrows down its language.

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

/** The languages that we know to be written as this text is, the likeliest first. */
export function languagesOfScript(text: string): string[] {
  return SCRIPTS.find(([script]) => script.test(text))?.[1] ?? [];
}
