// Room codes and links as they arrive: typed in any way, or with whatever a chat app or a sentence has stuck to them.

/** No vowels, so that codes do not spell words. */
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 5;
/** A room's long code is its code, a dash, and this many more letters. */
export const TAIL_LENGTH = 3;

const LETTER = `[${CODE_LETTERS}]`;
const GAP = "[\\s\\p{Pd}\\u2212]";
/** Chinese, Thai and other scripts with no case are left out, since their sentences run on with no space. */
const ALPHANUMERIC = "[\\p{LC}\\p{N}\\p{M}]";
/** What may be the rest of a longer code: a letter straight after it, or one or two beyond a gap. */
const MORE_CODE = `${ALPHANUMERIC}|${GAP}+(?:${ALPHANUMERIC}|${LETTER}{2})(?!${ALPHANUMERIC})`;
const NEXT = `(?:${GAP}*${LETTER})`;
const CODE = `^[^\\p{L}\\p{N}]*(${LETTER}${NEXT}{${CODE_LENGTH - 1}}(?:${NEXT}{${TAIL_LENGTH}})?)(?!${MORE_CODE})`;
/** As we write them. Unicode's classes are slow to compile, and an invite's first screen would wait for that. */
const OUR_OWN = new RegExp(`^(?:/join/)?(${LETTER}{${CODE_LENGTH}}(?:-${LETTER}{${TAIL_LENGTH}})?)$`, "i");
const ESCAPED_CHARACTER = /%[\da-f]{2}(?:%[89ab][\da-f])*/gi;
const ROOM_LINK = /\/(?:join|watch|present)\/(.*)/is;

/** The code in what someone typed or pasted: any case or width, with spaces or dashes, or a whole link. */
export function readRoomCode(typed: string): string | null {
  const [, code] = OUR_OWN.exec(typed) ?? [];
  if (code) return code.toUpperCase();
  const words = typed.split(/[^\S\ufeff]+/).map(plain);
  const text = words.map((word) => ROOM_LINK.exec(word)?.[1]).find(Boolean) ?? words.join(" ");
  return (
    text
      .toUpperCase()
      .match(new RegExp(CODE, "u"))?.[1]
      ?.replace(/[^A-Z]/g, "")
      .replace(/^.{5}\B/, "$&-") ?? null
  );
}

/** A room is stored, and a device knows it, under the part of its long code that comes before the dash. */
export function shortCode(code: string): string {
  return code.replace(/-.*/, "");
}

/** The room code in a path or a part of one, which may have been encoded twice on its way. */
export function codeInUrl(part: string): string | null {
  return readRoomCode(part.replace(/%25/g, "%"));
}

/** `/daily` for `/daily).`, and so for any page's path. It keeps the case, and never changes which room is meant. */
export function withoutTail(path: string): string {
  if (OUR_OWN.test(path)) return path;
  const kept = /^(?:[/-]+[a-z\d]+)*/i.exec(plain(plain(path)))?.[0] || "/";
  return codeInUrl(kept) === codeInUrl(path) ? kept : path;
}

/** Decoded, at the usual width, and with nothing invisible. Symbols go first, or ™ would become two letters. */
function plain(text: string): string {
  return text
    .replace(ESCAPED_CHARACTER, decoded)
    .replace(/\p{So}/gu, "!")
    .normalize("NFKC")
    .replace(/[\p{Cf}\p{DI}]/gu, "");
}

function decoded(escapes: string): string {
  try {
    return decodeURIComponent(escapes);
  } catch {
    // A link that was cut short can end in half a character.
    return "!";
  }
}
