import * as words from "#words/turns-offer";
import type { ModeOffer } from "../mode.ts";

export const turnsOffer: ModeOffer = {
  label: words.label,
  suits: () => true,
  hint: () => words.hint,
  hasOwnBoards: false,
};
