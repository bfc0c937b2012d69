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
