import { readRoomCode } from "../../src/protocol/room-code.ts";

/** The room code in a part of a URL, read as leniently as a typed one. */
export function codeInUrl(part: string): string | null {
  try {
    return readRoomCode(decodeURIComponent(part));
  } catch {
    return null;
  }
}
