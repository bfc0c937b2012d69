/** The size of a board. */
export const LEVELS = ["tiny", "easy", "medium", "hard"] as const;
export type Level = (typeof LEVELS)[number];

/** The grid is the same on every screen, since the game is about remembering places. */
export const BOARDS: Record<Level, { columns: number; rows: number; secondsToFlip: number }> = {
  tiny: { columns: 3, rows: 4, secondsToFlip: 30 },
  easy: { columns: 4, rows: 5, secondsToFlip: 30 },
  medium: { columns: 6, rows: 6, secondsToFlip: 15 },
  hard: { columns: 6, rows: 8, secondsToFlip: 15 },
};

/** What people call a card: its column's letter and its row's number, such as "C4". */
export function coordinate(card: number, columns: number): string {
  return `${String.fromCharCode(65 + (card % columns))}${Math.floor(card / columns) + 1}`;
}

/** A whole level's cards get that level's grid. Fewer get one that fits, with its spare places at the end. */
export function gridFor(cards: number): { columns: number; rows: number } {
  const columns = Math.floor(Math.sqrt(cards));
  return { columns, rows: Math.ceil(cards / columns) };
}

export function pairsAt(level: Level): number {
  return (BOARDS[level].columns * BOARDS[level].rows) / 2;
}

/** The level that was chosen, or the next that has room for so many pairs. */
export function levelFor(pairs: number, chosen: Level): Level {
  return LEVELS.slice(LEVELS.indexOf(chosen)).find((level) => pairsAt(level) >= pairs) ?? "hard";
}

/**
 * How many pairs a deck gives to a game face up. Players who take turns get equally many where they can, and one pair is
 * always left out for them, or the last would be won by whoever's turn it happened to be.
 */
export function pairsFaceUp(
  options: { level: Level; everyPair?: boolean | undefined },
  seats: number,
  deck: number,
): number {
  const most = seats > 1 ? deck - 1 : deck;
  const rounds = Math.min(
    options.everyPair ? deck : Math.ceil(pairsAt(options.level) / seats),
    Math.floor(most / seats),
  );
  return rounds * seats || most;
}

/** Face up, a clock is for a whole attempt, and a level is no harder for being longer. */
export function secondsFor({ level }: { level: Level }, isFaceUp: boolean): number {
  return isFaceUp ? 30 : BOARDS[level].secondsToFlip;
}
