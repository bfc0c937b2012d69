/** No vowels, so that codes do not spell words. */
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 5;

const CODE = new RegExp(`^[${CODE_LETTERS}]{${CODE_LENGTH}}$`);

/** The code in what someone typed or pasted: any case or width, with spaces or dashes, or a whole link. */
export function readRoomCode(typed: string): string | null {
  const text = typed.normalize("NFKC");
  const inLink = /\/(?:join|watch)\/([\w%-]+)/i.exec(text)?.[1]?.replace(/%20/g, "");
  const code = (inLink ?? text).replace(/[\s\p{Pd}\p{Cf}\u2212]/gu, "").toUpperCase();
  return CODE.test(code) ? code : null;
}

/** The room code in a part of a URL, read as leniently as a typed one. */
export function codeInUrl(part: string): string | null {
  try {
    return readRoomCode(decodeURIComponent(part));
  } catch {
    return null;
  }
}
