import type { MemberId } from "../games/game.ts";
import { LIMITS } from "../protocol/limits.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import { listed } from "./members.ts";
import type { Room } from "./room.ts";

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
// U+2800 is the braille cell with no dots: a blank that Unicode counts as a symbol.
const BLANKS = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;

/** A typed name as the room will show it. */
export function cleanName(typed: string): string | Refusal {
  const name = typed.toWellFormed().replace(CONTROLS, "").normalize("NFC").trim();
  if (!/\P{M}/u.test(name.replace(BLANKS, ""))) return refuse("bad-name", "name-blank");
  if (!fits(name)) return refuse("bad-name", "name-too-long", { most: LIMITS.nameCharacters });
  return name;
}

/** `name`, or "Sam 2" and so on if it looks like that of another listed member. */
export function distinctName(room: Room, name: string, owner?: MemberId): string {
  const taken = new Set(listed(room).flatMap((member) => (member.id === owner ? [] : look(member.name))));
  let candidate = name;
  for (let number = 2; taken.has(look(candidate)); number++) candidate = numbered(name, number);
  return candidate;
}

/** The same for names that a reader would mix up: case, width and blanks do not count. */
function look(name: string): string {
  return name.normalize("NFKC").replace(BLANKS, "").toUpperCase().toLowerCase();
}

function numbered(name: string, number: number): string {
  const kept = characters(name);
  while (!fits(`${kept.join("")} ${number}`)) kept.pop();
  return `${kept.join("")} ${number}`.trim();
}

function fits(name: string): boolean {
  return new TextEncoder().encode(name).length <= LIMITS.nameBytes && characters(name).length <= LIMITS.nameCharacters;
}

/** As a reader counts them: a family emoji is one. */
function characters(text: string): string[] {
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
