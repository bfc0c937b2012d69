// Where this browser stands on a spare copy. It comes with the first script, so that nobody else fetches the rest.

import { signal } from "@preact/signals";
import { deviceStore, writesByOtherTabs } from "./storage.ts";

const KEY = "spare-copy";

export type SpareStatus =
  /** A copy is `wanted` from the yes until the server has made it. */
  | { stage: "unasked" | "declined" | "wanted" }
  /** The copy was last brought level `at` this time, when what the device had for it had this `digest`. */
  | { stage: "kept"; at?: number; digest?: string; isPartial?: boolean };

const ownWrites = signal(0);
const readStored = (): SpareStatus & { wasShown?: boolean } => Object(deviceStore.read(KEY));

/** The worker notes in each page whether the browser sent a copy's cookie, and whether the site's owner turned copies off. */
export const pageNotes = (fact: "cookie" | "off"): boolean => !!document.querySelector(`meta[name=spare-copy-${fact}]`);

/** A component that asks is rendered again when the answer changes. */
export function spareStatus(): SpareStatus {
  writesByOtherTabs.value;
  ownWrites.value;
  const stored = readStored();
  // A browser that has cleared its storage has only the cookie left.
  return stored.stage ? stored : { stage: pageNotes("cookie") ? "kept" : "unasked" };
}

export function setSpareStatus(status: SpareStatus): void {
  deviceStore.write(KEY, status);
  ownWrites.value++;
}

/** This sets no stage, so a cookie still brings a copy back. The next stage forgets it, so a lost copy is offered anew. */
export const noteOfferShown = (): void => void deviceStore.write(KEY, { ...readStored(), wasShown: true });
export const wasOfferShown = (): boolean => Boolean(readStored().wasShown);

export const hasSaidYes = (): boolean => ["wanted", "kept"].includes(spareStatus().stage);

export const shouldOfferSpareCopy = (): boolean => spareStatus().stage === "unasked" && !pageNotes("off");
