// What the editor and a deck's own screen share.

import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import words from "#words/deck";
import { atTheTable, bringDeck } from "../../decks/brought.ts";
import { forTable } from "../../decks/for-table.ts";
import type { DeckRevision } from "../../decks/revision.ts";
import { StartButtons } from "../../room/start-buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import styles from "./deck-layout.module.css";

/** A panel, with cards beside it where there is room. */
export function DeckLayout({ children }: { children: ComponentChildren }) {
  return <div class={styles.root}>{children}</div>;
}

export function Caption({ role, children }: { role?: "status"; children: ComponentChildren }) {
  return (
    <p class={clsx("quiet", styles.caption)} role={role}>
      {children}
    </p>
  );
}

/** `choose` is asked for the deck once the table is certain. */
export function StartWithDeck({ choose }: { choose(): Omit<DeckRevision, "revision"> }) {
  function bring(code?: string): void {
    const chosen = choose();
    bringDeck(code && chosen.deck.artwork ? atTheTable(code) : (code ?? "device"), forTable(chosen));
  }
  return <StartButtons game="match-maker" labels={words} alonePath="/play/match-maker/deck" onLeave={bring} />;
}

export function playOnDevice(chosen: Omit<DeckRevision, "revision">, way: "deck" | "together/deck"): void {
  bringDeck("device", forTable(chosen));
  navigate(`/play/match-maker/${way}`);
}

/** Goes to another of this page's addresses. The router does not notice one that differs only in its fragment. */
export function goTo(path: string, how?: "replaceState", fragment = ""): void {
  const isSamePath = path === location.pathname;
  navigate(fragment ? `${path}#${fragment}` : path, how);
  if (isSamePath) dispatchEvent(new Event("hashchange"));
}
