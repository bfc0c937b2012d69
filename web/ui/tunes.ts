export interface Tune {
  wave: OscillatorType;
  /** In semitones above middle C. */
  notes: number[];
  /** Seconds from one note to the next. */
  step: number;
  /** Seconds for which each note rings. */
  ring: number;
  /** How far each note slides as it rings, in semitones. */
  slide?: number;
}

/** The tunes are all in C major, so that sounds which overlap are still in harmony. */
export const TUNES = {
  flip: { wave: "triangle", notes: [7], step: 0, ring: 0.08, slide: 12 },
  match: { wave: "triangle", notes: [12, 16, 19], step: 0.07, ring: 0.3 },
  miss: { wave: "triangle", notes: [-1, -5], step: 0.14, ring: 0.22, slide: -1 },
  combo: { wave: "triangle", notes: [12, 16, 19, 24, 19, 24, 28], step: 0.055, ring: 0.3 },
  turn: { wave: "sine", notes: [19, 24], step: 0.12, ring: 0.5 },
  tick: { wave: "sine", notes: [21], step: 0, ring: 0.06 },
  win: { wave: "triangle", notes: [7, 12, 16, 19, 16, 19, 24, 24], step: 0.12, ring: 0.55 },
  deal: { wave: "triangle", notes: [0, 2, 4, 5, 7, 9, 11, 12], step: 0.05, ring: 0.04, slide: -12 },
  lift: { wave: "sine", notes: [4], step: 0, ring: 0.1, slide: 7 },
  place: { wave: "triangle", notes: [4], step: 0, ring: 0.09, slide: -12 },
  join: { wave: "sine", notes: [7, 16], step: 0.08, ring: 0.16, slide: 3 },
} satisfies Record<string, Tune>;

export type SoundName = keyof typeof TUNES;
