// What the worker's limits need to know of a request: whose it is, and how large.
import type { Context } from "hono";

const DISCARD_FOR_AT_MOST = 1000;

/** A home has one IPv4 address, or a whole /64 of IPv6 ones. */
export function addressOf(c: Context): string {
  const address = c.req.header("CF-Connecting-IP") ?? "unknown";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array.from({ length: 8 - head.length - tail.length }, () => "0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** A request's body, or `null` if it has more than `most` bytes. */
export async function bodyUpTo(most: number, { body, headers }: Request): Promise<Blob | null> {
  if (!body) return new Blob([]);
  const reader = body.getReader();
  const pieces: Uint8Array[] = [];
  const declared = Number(headers.get("Content-Length"));
  let size = 0;
  while (Math.max(declared, size) <= most) {
    const { done, value } = await reader.read();
    if (done) return new Blob(pieces);
    pieces.push(value);
    size += value.length;
  }
  // Answering while the body is still arriving resets the connection, and the sender never reads why.
  reader.releaseLock();
  await Promise.race([body.pipeTo(new WritableStream()).catch(() => {}), scheduler.wait(DISCARD_FOR_AT_MOST)]);
  return null;
}
