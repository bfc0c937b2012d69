import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { listed } from "./members.ts";
import type { Room } from "./room.ts";

export const BOT_NAMES = ["Flint", "Ember", "Spark", "Blaze", "Cinder", "Flicker"] as const;

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
// U+2800 is the braille cell with no dots: a blank that Unicode counts as a symbol.
const BLANKS = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
/** A flag, or a character with its accents, skin tone, tags and whatever is joined to it. */
const ROUGHLY_A_CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u200c]|\u200d\p{So}?)*/gsu;

/** Letters that are drawn like those of another script. In each row, the first text's letters pass for the second's. */
const LOOK_ALIKES = [
  ["АВЕЅІЈКМНОРСТУХҮԚԜӀаеѕіјорсухһԁԛԝӏ", "ABESIJKMHOPCTYXYQWIaesijopcyxhdqwl"], // Cyrillic
  ["ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαινορυ", "ABEZHIKMNOPTYXaivopu"], // Greek
  ["ՍՏՕհոսօ", "USOhnuo"], // Armenian
  ["ɑɡ", "ag"], // phonetic
  ["ΓΠΦκ", "ГПФк"], // Greek, for Cyrillic
  ["یک", "يك"], // Persian, for Arabic
  ["エカタトニハロー", "工力夕卜二八口一"], // katakana, for kanji
] as const;
const PASSES_FOR = new Map(LOOK_ALIKES.flatMap(([these, those]) => [...these].map((one, at) => [one, those[at]])));

/** A typed name as the room will show it. */
export function cleanName(typed: string): string | Refusal {
  // Encoding replaces half a character, as `toWellFormed` would if old browsers had it.
  const wellFormed = new TextDecoder().decode(new TextEncoder().encode(typed));
  const name = wellFormed.replace(CONTROLS, "").normalize("NFC").trim();
  if (!/\P{M}/u.test(name.replace(BLANKS, ""))) return refuse("bad-name", "name-blank");
  if (!fits(name)) return refuse("bad-name", "name-too-long", { most: LIMITS.nameCharacters });
  return name;
}

/** `name`, or "Sam 2" and so on if it looks like that of another listed member. */
export function distinctName(room: Room, name: string, owner?: MemberId): string {
  const taken = new Set(listed(room).flatMap((member) => (member.id === owner ? [] : looksOf(member.name))));
  let candidate = name;
  for (let number = 2; looksOf(candidate).some((look) => taken.has(look)); number++) candidate = numbered(name, number);
  return candidate;
}

export function nameForBot(room: Room): string {
  return BOT_NAMES.find((name) => distinctName(room, name) === name) ?? distinctName(room, BOT_NAMES[0]);
}

/**
 * Names that a reader would mix up have a look in common. There are three, since likeness does not carry over:
 * "Ian" passes for "lan", and "lan" for "Lan", yet Ian and Lan are two names.
 */
function looksOf(name: string): string[] {
  const spelled = name.normalize("NFKD").replace(BLANKS, "");
  const drawn = [...spelled].map((letter) => PASSES_FOR.get(letter) ?? letter).join("");
  return [`spelled ${caseless(spelled)}`, `drawn ${caseless(drawn)}`, `sans serif ${drawn.replace(/I/g, "l")}`];
}

/** By way of capitals, so that ß is ss. */
function caseless(text: string): string {
  return text.toUpperCase().toLowerCase();
}

function numbered(name: string, number: number): string {
  const kept = characters(name);
  while (!fits(`${kept.join("")} ${number}`)) kept.pop();
  return `${kept.join("")} ${number}`.trim();
}

function fits(name: string): boolean {
  return new TextEncoder().encode(name).length <= LIMITS.nameBytes && characters(name).length <= LIMITS.nameCharacters;
}

/** As a reader counts them: a family emoji is one. A room may run in an old browser, which has no segmenter. */
function characters(text: string): string[] {
  if (!Intl.Segmenter) return text.match(ROUGHLY_A_CHARACTER) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
