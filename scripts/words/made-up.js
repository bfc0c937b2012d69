import { TYPE } from "@formatjs/icu-messageformat-parser";

/** @typedef {import("./compile.js").Part} Part */

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = [..."áƀçðéƒĝĥíĵķļɱñóþɋŕšţúʋŵẋýžÁƁÇÐÉƑĜĤÍĴĶĻṀÑÓÞɊŔŠŢÚṼŴẊÝŽ"];

/** For tests: it has no plain letter, so any that shows on a screen did not come from a catalogue. */
export const MADE_UP = { tag: "en-XB", name: "Ṁáðé-úþ", reword: makeUp };

/**
 * English with an accent on every letter, about a third longer, with a Hebrew letter before each run of words.
 * @param {Part[]} parts
 * @returns {Part[]}
 */
function makeUp(parts) {
  return parts.map(accent);
}

/** @type {(part: Part) => Part} */
function accent(part) {
  if (part.type === TYPE.tag) return { ...part, children: part.children.map(accent) };
  if (part.type === TYPE.literal) {
    const longer = part.value.replace(/[aeiou]/g, "$&$&").replace(/[a-z]/i, "א$&");
    return { ...part, value: longer.replace(/[a-z]/gi, (letter) => ACCENTED[PLAIN.indexOf(letter)] ?? letter) };
  }
  if (!("options" in part)) return part;
  const options = Object.entries(part.options).map(([form, { value }]) => [form, { value: value.map(accent) }]);
  return { ...part, options: Object.fromEntries(options) };
}
