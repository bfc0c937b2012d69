// Everything that a device keeps, kind by kind, as Move and the spare copy read, pack, merge and add it.

import * as v from "valibot";
import { type Carrier, changedKeys, type Entries, type Kind, merge, notAList } from "./kind.ts";
import { KINDS } from "./kinds/list.ts";
import { partsFromVersion1 } from "./version-1.ts";

/**
 * A new kind needs no new version, since a page passes over those that it does not know. A change to a released kind's
 * shape does, or an older tab would write the spare copy without the new fields.
 */
export const VERSION = 2;

/** Each kind's entries, by its name. */
export type Things = Map<string, Entries<unknown>>;

/** Each kind's JSON, by its name. */
export type Parts = Record<string, unknown>;

export type Unpacked = { things: Things; unknownParts: Parts } | { fault: "newer" | "not-ours" | "damaged" };

function kindsOf(things: Things): [name: string, kind: Kind<unknown>, entries: Entries<unknown>][] {
  return [...KINDS].flatMap(([name, kind]) => {
    const entries = things.get(name);
    return entries ? [[name, kind, entries]] : [];
  });
}

export async function readThings(carrier: Carrier): Promise<Things> {
  const things: Things = new Map();
  for (const [name, kind] of KINDS) {
    if (kind.carriers.includes(carrier)) things.set(name, merge(kind, await kind.read(), {}));
  }
  return things;
}

export async function pack(things: Things, carrier: Carrier): Promise<Parts> {
  const parts: Parts = {};
  for (const [name, kind, entries] of kindsOf(things)) {
    if (kind.carriers.includes(carrier)) parts[name] = await kind.pack(entries, carrier);
  }
  return parts;
}

/** One damaged part refuses all, so that nobody mistakes half of it for the whole. */
export function unpack(version: number, content: unknown): Unpacked {
  if (version > VERSION) return { fault: "newer" };
  const parsed = v.safeParse(v.pipe(notAList, v.record(v.string(), v.unknown())), content);
  if (!parsed.success) return { fault: "not-ours" };
  const parts = version < 2 ? partsFromVersion1(parsed.output) : parsed.output;
  if (!parts) return { fault: "damaged" };

  const things: Things = new Map();
  for (const [name, kind] of KINDS) {
    if (!(name in parts)) continue;
    const entries = v.safeParse(kind.schema, parts[name], { abortEarly: true });
    if (!entries.success) return { fault: "damaged" };
    things.set(name, entries.output);
  }
  return { things, unknownParts: Object.fromEntries(Object.entries(parts).filter(([name]) => !KINDS.has(name))) };
}

export function mergeThings(one: Things, other: Things): Things {
  const kinds = kindsOf(new Map([...one, ...other]));
  return new Map(kinds.map(([name, kind]) => [name, merge(kind, one.get(name) ?? {}, other.get(name) ?? {})]));
}

/** Lines that say what `after` has that `before` has not. */
export function describe(before: Things, after: Things): string[] {
  return kindsOf(after).flatMap(([name, kind, entries]) => kind.describe(before.get(name) ?? {}, entries));
}

/** Merges things into what the device has now. Returns whether all were saved. A kind that fails stops no other. */
export async function addThings(things: Things): Promise<boolean> {
  const saved: boolean[] = [];
  for (const [, kind, entries] of kindsOf(things)) {
    const before = await kind.read();
    if (changedKeys(before, merge(kind, before, entries)).length === 0) continue;
    saved.push(await kind.update((stored) => merge(kind, stored, entries)));
  }
  return saved.every(Boolean);
}

/** The things without the largest entry of a kind that can spare one, or `null` if none can. */
export function withoutLargest(things: Things): Things | null {
  for (const [name, kind, entries] of kindsOf(things)) {
    const fewer = kind.withoutLargest?.(entries);
    if (fewer) return new Map(things).set(name, fewer);
  }
  return null;
}
