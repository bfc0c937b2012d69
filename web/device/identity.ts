import type { Help } from "../../src/games/game.ts";
import { shortCode } from "../../src/protocol/room-code.ts";
import { deviceStore, tabStore } from "./storage.ts";
import { succeeds } from "./succeeds.ts";

const IDENTITIES_KEPT = 20;

/** Who someone is in one room. */
export interface Identity {
  /** The five letters. The functions here take a room's long code too. */
  code: string;
  token: string;
  /** The name is empty until the person has chosen one. */
  name: string;
  mark?: string | undefined;
  help?: Help | undefined;
  presents?: true;
}

/** Each room gets a new token, so that nothing links one person's visits to different rooms. */
export function newToken(): string {
  return [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The history entry has a copy of who this tab is, which survives a reload even where storage is blocked. */
const identityAtLoad: unknown = history.state?.identity;

/** Who this tab is. Someone who has left is stored as `null`, so that no older history entry can bring them back. */
export function tabIdentity(anyCode: string): Identity | undefined {
  const code = shortCode(anyCode);
  const stored = tabStore.read(`identity:${code}`);
  return identitiesIn(stored === null ? [] : [stored, identityAtLoad]).find((one) => one.code === code);
}

export function setTabIdentity(anyCode: string, identity: Identity | null): void {
  const code = shortCode(anyCode);
  tabStore.write(`identity:${code}`, identity);
  // `lastRoom` reads this key. Leaving one room must not clear the note of another.
  if (identity || Object(deviceStore.read("room")).code === code)
    deviceStore.write("room", identity && { code, at: Date.now() });
  succeeds(() => history.replaceState({ ...history.state, identity }, ""));
}

/** Everyone who has been in this room on this device, the latest first. */
export function deviceIdentities(code: string): Identity[] {
  // Seats in rooms that last have a list of their own, which lasting-rooms.ts writes.
  return ["identities", "lasting-rooms"]
    .flatMap((key) => identitiesIn(deviceStore.read(key)))
    .filter(
      (one, place, all) => one.code === shortCode(code) && all.findIndex(({ token }) => token === one.token) === place,
    );
}

export function rememberIdentity(identity: Identity): void {
  setTabIdentity(identity.code, identity);
  deviceStore.write("identities", [identity, ...othersThan(identity)].slice(0, IDENTITIES_KEPT));
}

export function forgetIdentity(identity: Identity): void {
  deviceStore.write("identities", othersThan(identity));
}

function othersThan(identity: Identity): Identity[] {
  return identitiesIn(deviceStore.read("identities")).filter(({ token }) => token !== identity.token);
}

export function lastName(): string {
  const name = deviceStore.read("name");
  return typeof name === "string" ? name : "";
}

export function rememberName(name: string): void {
  deviceStore.write("name", name);
}

/** Pairs of a name and what went with it on this device, the latest first. A picture as a name is both. */
export function rememberedPairs<Value>(key: "pictures" | "help"): [name: string, value: Value][] {
  const pairs = deviceStore.read(key);
  return Array.isArray(pairs) ? (pairs.filter(Array.isArray) as [string, Value][]) : [];
}

/** A name, with the picture and the helping hand that it last had on this device. */
export function withPicture(name: string): { name: string; mark: string | undefined; help: Help | undefined } {
  const its = <Value>(key: "pictures" | "help") =>
    rememberedPairs<Value>(key).find(([known]) => known === name.trim())?.[1];
  return { name, mark: its("pictures"), help: its("help") };
}

function identitiesIn(stored: unknown): Identity[] {
  const isIdentity = (one: Partial<Identity> | null) =>
    [one?.code, one?.token, one?.name].every((part) => typeof part === "string");
  return Array.isArray(stored) ? stored.filter(isIdentity) : [];
}
