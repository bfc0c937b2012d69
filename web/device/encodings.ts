/** The encoding in which an editor or a spreadsheet most likely saved this text, as `TextDecoder` names it. */
export function guessEncoding(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  // With no mark, UTF-16 shows in the zero that goes with each space, comma and line end.
  const zero = bytes.findIndex((byte, at) => byte === 0 && (bytes[at ^ 1] ?? 0) < 0x40);
  if (zero >= 0) return zero % 2 ? "utf-16le" : "utf-16be";
  if (bytes.includes(0)) return first === 0 ? "utf-16be" : "utf-16le";
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return "utf-8";
  } catch {
    return "windows-1252";
  }
}
