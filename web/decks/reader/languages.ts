// The language of each side of a deck.

import { LANGUAGE } from "#words/language";
import { type Pair, pictureOn } from "../../../src/games/deck.ts";
import { languagesOfScript } from "../../../src/words/scripts.ts";

export const NO_LANGUAGE = "und";

/** Those that a person can choose, and that a heading can name or be written in. */
export const SIDE_LANGUAGES =
  `ar bg bn ca cs cy da de el en eo es et fa fi fr ga he hi hr hu id is it ja ko la lt lv ms nb nl pl pt ro
  ru sk sl sr sv sw ta th tl tr uk ur vi yue zh zh-Hant`.split(/\s+/);

/** Chrome has had names for languages since version 81. */
export function languageNamer(inLanguage: string): (tag: string) => string {
  const names = Intl.DisplayNames && new Intl.DisplayNames(inLanguage, { type: "language" });
  return (tag) => names?.of(tag) ?? tag;
}

/** The name of each language in each of them. */
export function namesOfLanguages(): [name: string, tag: string][] {
  return SIDE_LANGUAGES.map(languageNamer)
    .flatMap((nameOf) => SIDE_LANGUAGES.map((tag): [string, string] => [nameOf(tag), tag]))
    .filter(([name, tag]) => name !== tag);
}

/** Letters that few other languages in the Latin script have. */
const LETTERS: [RegExp, string][] = [
  [/[ơưạảấầếềệịọốồộớờợụủứừự]/i, "vi"],
  [/[łżśźń]/i, "pl"],
  [/[řěů]/i, "cs"],
  [/[ğı]/, "tr"],
  [/[ñ¿¡]/i, "es"],
  [/ã|õe/i, "pt"],
  [/ß|^(?:der|das) \p{Lu}/mu, "de"],
  [/œ|^une /im, "fr"],
];

/** Each side's language by its script. Most of those in the Latin script cannot be told apart so. */
export function languagesOf(pairs: Pair[]): [string, string] {
  const sides = [0, 1].map((side) =>
    pairs.slice(0, 500).flatMap(({ [side]: face = "" }) => (/\p{L}/u.test(face) && !pictureOn(face) ? face : [])),
  );
  const guess = (faces: string[] = [], others: string[] = []): string => {
    const notLatin = faces.filter((face) => languagesOfScript(face)[0] !== "en");
    if (notLatin.length * 2 <= faces.length) {
      const counts = LETTERS.map(([letter, tag]) => ({ tag, count: faces.filter((face) => letter.test(face)).length }));
      // One borrowed word in a long list says nothing.
      const [most] = counts.sort((one, other) => other.count - one.count);
      return most && most.count * 100 > faces.length ? most.tag : NO_LANGUAGE;
    }
    const languages = languagesOfScript(notLatin.join(" "));
    const isOverKana = languagesOfScript(others.join(""))[0] === "ja" && !/\p{sc=Han}/u.test(others.join(""));
    return languages.find((tag) => tag === (isOverKana ? "ja" : LANGUAGE)) ?? languages[0] ?? NO_LANGUAGE;
  };
  return [guess(sides[0], sides[1]), guess(sides[1], sides[0])];
}
