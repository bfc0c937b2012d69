/** The encoding in which an editor or a spreadsheet most likely saved this text, as `TextDecoder` names it. */
export function guessEncoding(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no mark, UTF-16 shows in the zero that goes with a Latin letter, or with the first line's end.
  const lineEnd = bytes.indexOf(0x0a);
  const zero = [0, 1, lineEnd ^ 1].find((at) => bytes[at] === 0);
  if (zero !== undefined) return zero % 2 ? "utf-16le" : "utf-16be";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
