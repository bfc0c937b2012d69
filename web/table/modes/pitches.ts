import { hint as aboutAnyTime, label as anyTime } from "#words/anytime-offer";
import * as words from "#words/pitches";
import type { ModeId } from "../../../src/protocol/client-messages.ts";

/** The modes that the home page tells of, among its more ways to play. Each opens a room that is set to it. */
export const MODE_PITCHES: { mode: ModeId; name: string; about: string; picture: string }[] = [
  { mode: "race", name: words.race, about: words.aboutRace, picture: "red rocket" },
  { mode: "anytime", name: anyTime, about: aboutAnyTime, picture: "yellow sun" },
];
