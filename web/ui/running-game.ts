import { signal } from "@preact/signals";

/** The room's game that is running on this screen, if any, for whatever would cover or interrupt it. */
export const runningGame = signal<{ yourTurn: boolean } | null>(null);
