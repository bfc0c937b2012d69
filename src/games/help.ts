// What every game keeps of a helping hand. Lights are drawn once and stored, so that asking again gives no second
// sample. A record has only where they were shown, which is all that a review needs.
import * as v from "valibot";
import { MAX_MOVES } from "./game.ts";

export interface Helped {
  /** For each attempt or move that had lights, the place in the game's log at which it begins. */
  helped?: number[] | undefined;
}

export const helpedSchema = v.optional(
  v.pipe(v.array(v.pipe(v.number(), v.integer(), v.minValue(0))), v.maxLength(MAX_MOVES + 1)),
);

export function wasHelpedAt({ helped }: Helped, place: number): boolean {
  return helped?.includes(place) === true;
}

/** A mark stays, though its lights are switched off: they have been seen. */
export function markedAt<State extends Helped>(state: State, place: number): State {
  return wasHelpedAt(state, place) ? state : { ...state, helped: [...(state.helped ?? []), place] };
}

/** For a record, and for the state that is replayed from one. */
export function marksOf({ helped }: Helped): Helped {
  return helped?.length ? { helped } : {};
}

/** What everyone may know of it. */
export function helpedView({ helped }: Helped): { helped?: true } {
  return helped ? { helped: true } : {};
}
