// Text that people type, as a reader sees it.

const CONTROLS = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
// U+2800 is the braille cell with no dots: a blank that Unicode counts as a symbol.
export const BLANKS = /[\p{White_Space}\p{Default_Ignorable_Code_Point}\p{Cf}\u2800]/gu;
/** A flag, or a character with its accents, skin tone, tags and whatever is joined to it. */
const ROUGHLY_A_CHARACTER = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}\u200c]|\u200d\p{So}?)*/gsu;

/** In one form, and with nothing that could disturb the text around it. */
export function cleanText(typed: string): string {
  // Encoding replaces half a character, as `toWellFormed` would if old browsers had it.
  const wellFormed = new TextDecoder().decode(new TextEncoder().encode(typed));
  return wellFormed.replace(CONTROLS, "").normalize("NFC").trim();
}

export function isBlank(text: string): boolean {
  return !/\P{M}/u.test(text.replace(BLANKS, ""));
}

/** One character may be any number of bytes, so both are limited. */
export function fitsIn(text: string, mostCharacters: number, mostBytes: number): boolean {
  if (new TextEncoder().encode(text).length > mostBytes) return false;
  return text.length <= mostCharacters || characters(text).length <= mostCharacters;
}

/** As a reader counts them: a family emoji is one. A room may run in an old browser, which has no segmenter. */
export function characters(text: string): string[] {
  if (!Intl.Segmenter) return text.match(ROUGHLY_A_CHARACTER) ?? [];
  return Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
}
