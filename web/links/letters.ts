// Writes JSON in letters and digits alone, since chat apps cut, restyle or escape nearly every other character.
// A record is mostly letters already, so this comes out shorter than Base64.

/** The first phrase is written "Za", the next "Zb", and so on. Links depend on the order: only ever add at the end. */
const PHRASES = [
  '","',
  '":"',
  '":',
  ',"',
  '{"',
  '"}',
  '["',
  '"]',
  '",',
  '],["',
  ..." !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~Z",
];
const KEYS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXY";

export function toLetters(text: string): string {
  let letters = "";
  for (let at = 0; at < text.length; ) {
    const phrase = PHRASES.find((candidate) => text.startsWith(candidate, at));
    letters += phrase ? `Z${KEYS[PHRASES.indexOf(phrase)]}` : spell(text.charAt(at));
    at += phrase?.length ?? 1;
  }
  return letters;
}

/** Any other UTF-16 unit is a "Z" and four digits of base 36. The first is 0 or 1, so it is never a phrase's key. */
function spell(unit: string): string {
  return /[A-Za-z0-9]/.test(unit) ? unit : `Z${unit.charCodeAt(0).toString(36).padStart(4, "0")}`;
}

export function fromLetters(letters: string): string {
  return letters.replace(/Z([01][0-9a-z]{3}|[A-Za-z])/g, (whole, key: string) =>
    key.length > 1 ? String.fromCharCode(Number.parseInt(key, 36)) : (PHRASES[KEYS.indexOf(key)] ?? whole),
  );
}
