// How large and how hard each puzzle is. As with the generator, nothing here may ever change.

export interface Level {
  cards: number;
  quiet?: true;
  /** From the first number up to, but not including, the second. See `difficultyOf`. */
  difficulty: [number, number];
}

/** The main ladder, and a short one for each thing that the coach can find wrong. */
export const LADDERS = {
  ladder: [
    { cards: 2, difficulty: [2, 3] },
    { cards: 3, difficulty: [3, 4] },
    { cards: 3, difficulty: [4, 5] },
    { cards: 4, difficulty: [5, 7] },
    { cards: 4, difficulty: [7, 9] },
    { cards: 5, difficulty: [9, 13] },
    { cards: 5, difficulty: [13, 17] },
    { cards: 6, difficulty: [17, 24] },
    { cards: 7, difficulty: [24, 32] },
    { cards: 7, difficulty: [32, 40] },
    { cards: 6, quiet: true, difficulty: [40, 55] },
    { cards: 7, quiet: true, difficulty: [55, Infinity] },
  ],
  // With no wrong match to take, the difficulty is the number of cards, and all the work is in seeing the next one.
  spotting: [
    { cards: 3, difficulty: [3, 3.5] },
    { cards: 4, difficulty: [4, 4.5] },
    { cards: 5, difficulty: [5, 5.5] },
  ],
  order: [
    { cards: 3, difficulty: [4, 5] },
    { cards: 4, difficulty: [7, 9] },
    { cards: 5, difficulty: [13, Infinity] },
  ],
  "set-up": [
    { cards: 2, quiet: true, difficulty: [4, 7] },
    { cards: 3, quiet: true, difficulty: [7, 10] },
    { cards: 4, quiet: true, difficulty: [10, Infinity] },
  ],
} satisfies Record<string, Level[]>;

export type LadderId = keyof typeof LADDERS;
export const LADDER_IDS = Object.keys(LADDERS) as LadderId[];

export const TODAYS_THREE: Level[] = [
  { cards: 3, difficulty: [4, 5] },
  { cards: 4, difficulty: [6, 9] },
  { cards: 5, difficulty: [12, Infinity] },
];
