import { DurableObject } from "cloudflare:workers";
import { LASTS_SECONDS } from "./cookie.ts";
import type { Encrypted } from "./keys.ts";

const KEY = "copy";
/** Moving the alarm costs a row, so it is set this many milliseconds late, and left alone for as long. */
const SLACK = 7 * 86_400_000;

interface StoredCopy {
  version: 1;
  /** Random, and new at each write. */
  tag: string;
  /** `null` until the first write. */
  content: Encrypted | null;
}

/** One browser's spare copy, which this object cannot read. */
export class SpareCopy extends DurableObject {
  /** Makes an empty copy, unless there is one. */
  async create(): Promise<void> {
    if (!this.read()) this.#store(null);
    await this.postponeExpiry();
  }

  read(): StoredCopy | undefined {
    return this.ctx.storage.kv.get(KEY);
  }

  /** Only a writer who has read the present copy may replace it, so that none undoes another's write. */
  replace(tag: string, content: Encrypted): "replaced" | "out-of-date" | "missing" {
    const stored = this.read();
    if (!stored) return "missing";
    if (stored.tag !== tag) return "out-of-date";
    this.#store(content);
    return "replaced";
  }

  async postponeExpiry(): Promise<void> {
    const earliest = Date.now() + LASTS_SECONDS * 1000;
    const alarm = (await this.ctx.storage.getAlarm()) ?? 0;
    if (alarm < earliest && this.read()) await this.ctx.storage.setAlarm(earliest + SLACK);
  }

  async delete(): Promise<void> {
    await this.ctx.storage.deleteAll();
  }

  override alarm(): Promise<void> {
    return this.delete();
  }

  #store(content: Encrypted | null): void {
    this.ctx.storage.kv.put(KEY, { version: 1, tag: `"${crypto.randomUUID()}"`, content } satisfies StoredCopy);
  }
}
