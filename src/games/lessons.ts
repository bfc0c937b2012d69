import type { Deck, Lesson, Pair } from "./deck.ts";

/** A deck with no lessons of its own is cut into even parts of at most this many pairs. */
const LONGEST_PART = 24;

export interface LessonPairs {
  /** Empty for an even part, which goes by its number. */
  name: string;
  pairs: Pair[];
}

/** A deck's own lessons, or else even parts. A short deck is one part. */
export function lessonsOf({ pairs, lessons = evenParts(pairs.length) }: Deck): LessonPairs[] {
  let end = 0;
  return lessons.map(({ name, pairs: count }) => {
    end += count;
    return { name, pairs: pairs.slice(end - count, end) };
  });
}

function evenParts(pairs: number): Lesson[] {
  const parts = Math.ceil(pairs / LONGEST_PART);
  return Array.from({ length: parts }, (_, part) => ({ name: "", pairs: Math.ceil((pairs - part) / parts) }));
}
