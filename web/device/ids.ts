import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const newId = (): string => bytesToHex(randomBytes(8));

/** Sixteen hex digits that stand for some JSON. Plain HTTP has no `crypto.subtle`. */
export function digest(content: unknown): string {
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(content)))).slice(0, 16);
}
