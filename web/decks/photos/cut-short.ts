// A browser draws as much of an image as there is, and says nothing of a download that broke off.
import { strFromU8 } from "fflate";

const [FILL, SCAN] = [0xff, 0xda];

/** Whether a JPEG, PNG or WebP file ends before its picture does. Whatever follows that end does not matter. */
export function isCutShort(bytes: Uint8Array): boolean {
  const file = strFromU8(bytes, true);
  const numberAt = (at: number) => file.charCodeAt(at);
  if (file.startsWith("\x89PNG")) return !file.includes("\0\0\0\0IEND");
  if (file.startsWith("RIFF"))
    return file.length < 8 + bytes.slice(4, 8).reduceRight((sum, byte) => 256 * sum + byte, 0);
  if (!file.startsWith("\xff\xd8")) return false;

  // The headers are stepped over, since a thumbnail among them has an end of its own.
  let at = 2;
  while (numberAt(at) === FILL && numberAt(at + 1) !== SCAN)
    at += numberAt(at + 1) === FILL ? 1 : 2 + 256 * numberAt(at + 2) + numberAt(at + 3);
  return Number.isNaN(at) || !file.includes("\xff\xd9", at);
}
