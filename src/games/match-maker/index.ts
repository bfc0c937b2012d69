import * as v from "valibot";
import { deckSchema } from "../deck-checks.ts";
import type { Game } from "../game.ts";
import { PICTURES } from "../pictures.ts";
import { LEVELS } from "./board.ts";
import { botFlip } from "./bot.ts";
import { LETTERS } from "./log.ts";
import { racing } from "./racing.ts";
import { record, replay } from "./record.ts";
import { deal, flip, passTurn, pending, randomFlip, skip } from "./rules.ts";
import type { MatchMaker } from "./types.ts";
import { seen, view } from "./view.ts";

const optionsSchema = v.strictObject({
  level: v.picklist(LEVELS),
  clock: v.optional(v.picklist(["normal", "double", "off"])),
});

export const matchMaker: Game<MatchMaker> = {
  title: "Match Maker",
  optionsSchema,
  moveSchema: v.object({ card: v.pipe(v.number(), v.integer()) }),
  recordSchema: v.object({
    options: optionsSchema,
    pictures: v.array(v.picklist(PICTURES)),
    cards: v.pipe(v.string(), v.maxLength(LETTERS.length)),
    deck: v.optional(deckSchema),
    sides: v.optional(v.pipe(v.string(), v.regex(/^[01]*$/))),
    firstSeat: v.pipe(v.number(), v.integer(), v.minValue(0)),
    log: v.pipe(v.string(), v.regex(/^(?:-|!?[a-zA-V])*$/)),
    unfinished: v.optional(v.literal(true)),
  }),

  seating: () => ({ kind: "group", least: 1, most: Number.POSITIVE_INFINITY, tooFew: "nobody-plays" }),
  deal,
  takesDecks: true,
  pending,

  move: flip,
  skip,
  proceed: passTurn,
  randomMove: randomFlip,

  view,
  hasPrivateViews: () => false,

  seen,
  botMove: botFlip,
  botPause: { least: 900, most: 1300 },

  racing,

  record,
  replay,
};
