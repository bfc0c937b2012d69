import type { MemberId } from "../games/game.ts";

/** A secret word that is still to be drawn. It goes only to the device of the `member` who is to draw it. */
export interface Prompt {
  id: string;
  text: string;
  member: MemberId;
  /** It is one of our things, so `text` is English and a page has it in its own language. */
  ours?: true;
  /** The language of a word from the host's deck, if the deck says. */
  lang?: string;
}

/** What everyone sees while the cards are being drawn. */
export type DrawingView = {
  startedAt: number;
  artists: { member: MemberId; done: number; of: number }[];
} & (
  | { deadline: number }
  /** The clock stands with this many milliseconds `left`. Drawings are still taken. */
  | { deadline: null; left: number; pausedBy?: MemberId }
);

/** What is left of the clock once the host has said to stop, so that each page can hand in what is on its pad. */
export const LAST_CALL = 7000;

/** The title of a deck that was drawn from our things. One that was drawn from the host's words has their deck's title. */
export const DRAWN_TITLE = "Drawings";
