import { LANGUAGE } from "#words/language";
import type { ShownCard } from "../../../../src/games/match-maker/types.ts";
import { languagesOfScript } from "../../../../src/words/scripts.ts";
import { faceOf, kindOf } from "./list.ts";

export type Spoken = Partial<Pick<ShownCard, "picture" | "text" | "lang">>;

/**
 * What a voice is given for a card. A voice is silent at a script that is not its own, so where a deck names no language,
 * one that is written so is taken: the page's own, or else the likeliest.
 */
export function spokenFace(card: Spoken, page: string = LANGUAGE): [text: string, language: string] {
  const text = faceOf(card);
  const name = kindOf(text).name({ text, lang: card.lang });
  const languages = languagesOfScript(name.text);
  return [name.text, name.lang ?? (languages.includes(page) ? page : (languages[0] ?? page))];
}
