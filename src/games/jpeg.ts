// Tells a plain JPEG from one that carries more than its pixels, such as where and when it was taken. A JPEG is a run
// of segments, each of which begins with 0xff and a marker. Here it is a string with a character for each byte.

const [START, END, SCAN, JFIF] = [0xd8, 0xd9, 0xda, 0xe0];
/** Baseline, and progressive. */
const FRAMES = [0xc0, 0xc2];
/** For quantisation, Huffman codes, and restarts. */
const TABLES = [0xdb, 0xc4, 0xdd];
/** JFIF's header has this many bytes when it has no thumbnail. */
const BARE_JFIF = 18;

/** The size of a JPEG that has nothing but its pixels, or `null` for any other file. */
export function sizeOfPlainJpeg(file: string): { width: number; height: number } | null {
  const segments = segmentsOf(file);
  const [frame, ...others] = segments.filter((segment) => FRAMES.includes(markerOf(segment)));
  const hasPixels = frame && others.length === 0 && segments.some((segment) => markerOf(segment) === SCAN);
  return hasPixels && withoutMetadata(file) === file ? { height: wordAt(frame, 5), width: wordAt(frame, 7) } : null;
}

/** Even a canvas adds some: a colour profile in Chrome, and EXIF in Safari. */
export function withoutMetadata(jpeg: string): string {
  const isNeeded = (segment: string, place: number) =>
    markerOf(segment) === JFIF
      ? place === 1 && segment.length === BARE_JFIF && segment.startsWith("JFIF\0", 4)
      : [START, END, SCAN, ...FRAMES, ...TABLES].includes(markerOf(segment));
  return segmentsOf(jpeg).filter(isNeeded).join("");
}

/** From the start of the image to its end, without whatever follows that. There are none if it is no whole JPEG. */
function segmentsOf(file: string): string[] {
  if (!file.startsWith("\xff\xd8")) return [];
  const segments = [file.slice(0, 2)];
  for (let at = 2; file[at] === "\xff"; ) {
    const marker = file.charCodeAt(at + 1);
    if (marker === END) return [...segments, file.slice(at, at + 2)];
    if (marker === START) break;
    const afterHeader = at + 2 + wordAt(file, at + 2);
    const end = marker === SCAN ? endOfScan(file, afterHeader) : afterHeader;
    segments.push(file.slice(at, end));
    at = end;
  }
  return [];
}

/** A scan has no length. Within it, 0xff is followed only by a zero or by one of the eight restart markers. */
function endOfScan(file: string, from: number): number {
  for (let at = file.indexOf("\xff", from); at >= 0; at = file.indexOf("\xff", at + 2)) {
    const next = file.charCodeAt(at + 1);
    if (next !== 0 && (next < 0xd0 || next > 0xd7)) return at;
  }
  return file.length;
}

const markerOf = (segment: string) => segment.charCodeAt(1);

const wordAt = (file: string, at: number) => 256 * file.charCodeAt(at) + file.charCodeAt(at + 1);
