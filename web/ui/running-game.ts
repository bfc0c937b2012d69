import { signal } from "@preact/signals";

/**
 * The room's game that is running on this screen, if any. Dialogs and reloads check it, so as not to hide or interrupt
 * a turn.
 */
export const runningGame = signal<{ yourTurn: boolean } | null>(null);
