import * as v from "valibot";

export const count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(1e14));
export const progressSchema = v.object({ moves: v.array(v.unknown()), startedAt: count, endedAt: v.nullable(count) });

/** How far a known deal has been played. */
export type Progress = v.InferOutput<typeof progressSchema>;

/** Whether `later` begins with all of these moves. */
export function isPrefixOf({ moves }: Progress, later: Progress): boolean {
  return JSON.stringify(moves) === JSON.stringify(later.moves.slice(0, moves.length));
}

/** Each stored entry is checked alone, so that damage to one costs no other. */
export function validEntries<Entry>(stored: unknown, schema: v.GenericSchema<unknown, Entry>): [string, Entry][] {
  return Object.entries(Object(stored)).filter((entry): entry is [string, Entry] => v.is(schema, entry[1]));
}
