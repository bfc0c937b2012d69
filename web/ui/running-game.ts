import { signal } from "@preact/signals";

/**
 * The room's game that is running on this screen, if any. Dialogs and reloads check it, so as not to hide or interrupt
 * a turn.
 */
export const runningGame = signal<{ yourTurn: boolean } | null>(null);

/** Something else, such as a lesson, has the player's attention. A game that they play alone pauses for it. */
export const isGameSetAside = signal(false);
