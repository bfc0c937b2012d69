// A game's log is text, since it is stored with every flip and travels in replay links.
// A flip is its card's letter, after a "!" if the clock made it. A skipped turn is a "-".
// A letter names a place, so face up it stands for another card in each set, and a game may have any number of them.

export type Entry = { type: "flip"; card: number; auto: boolean } | { type: "skip" };

export const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUV";

export function writeEntry(entry: Entry): string {
  return entry.type === "skip" ? "-" : `${entry.auto ? "!" : ""}${LETTERS[entry.card]}`;
}

export function readLog(log: string): Entry[] {
  return (log.match(/!?./gs) ?? []).map((text) =>
    text === "-" ? { type: "skip" } : { type: "flip", card: LETTERS.indexOf(text.slice(-1)), auto: text.length > 1 },
  );
}

/** The cards of the latest flips, newest first. It reads no further back than it must. */
export function latestFlips(log: string, count: number): number[] {
  const cards: number[] = [];
  for (let index = log.length - 1; index >= 0 && cards.length < count; index--) {
    const card = LETTERS.indexOf(log.charAt(index));
    if (card >= 0) cards.push(card);
  }
  return cards;
}
