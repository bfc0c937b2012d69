import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { BLANKS, characters, cleanText, fitsIn, isBlank } from "../words/typed.ts";
import { shown } from "./attendance/roster.ts";
import type { Room } from "./room.ts";

export const BOT_NAMES = ["Flint", "Ember", "Spark", "Blaze", "Cinder", "Flicker"] as const;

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
  const name = cleanText(typed);
  if (isBlank(name)) return refuse("bad-name", "name-blank");
  if (!fits(name)) return refuse("bad-name", "name-too-long", { most: LIMITS.nameCharacters });
  return name;
}

/** `name`, or "Sam 2" and so on if it looks like that of another member who is shown. */
export function distinctName(room: Room, name: string, owner?: MemberId): string {
  const isFree = nameIsFree(room, owner);
  let candidate = name;
  for (let number = 2; !isFree(candidate); number++) candidate = numbered(name, number);
  return candidate;
}

export function nameIsFree(room: Room, owner?: MemberId): (name: string) => boolean {
  const taken = new Set(shown(room).flatMap((member) => (member.id === owner ? [] : looksOf(member.name))));
  return (name) => !looksOf(name).some((look) => taken.has(look));
}

export function looksAlike(name: string, other: string): boolean {
  const looks = looksOf(other);
  return looksOf(name).some((look) => looks.includes(look));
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
  return fitsIn(name, LIMITS.nameCharacters, LIMITS.nameBytes);
}
