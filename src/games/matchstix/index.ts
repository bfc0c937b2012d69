import * as v from "valibot";
import { type Game, MAX_MOVES } from "../game.ts";
import { helpedSchema, helpedView } from "../help.ts";
import { botMove } from "./bot.ts";
import { canPointAt, litView, withLights } from "./lights.ts";
import { racing } from "./racing.ts";
import { record, replay } from "./record.ts";
import { deal, moveStick, pending, proceed, randomMove, skip, takeHint } from "./rules.ts";
import { CLOCKS, type Matchstix, RACE_CARDS, ROUNDS, SEATS, VERSIONS } from "./types.ts";
import { seen, view } from "./view.ts";

const whole = v.pipe(v.number(), v.integer());
const stick = v.strictTuple([whole, whole, v.picklist(["h", "v"])]);
export const stickMoveSchema = v.object({ from: stick, to: stick, hinted: v.optional(v.boolean()) });
const hint = v.object({ hint: v.literal(true) });
const version = v.picklist(VERSIONS);
const rounds = v.pipe(whole, v.minValue(1), v.maxValue(ROUNDS.most));
const clock = v.picklist(CLOCKS);
const cards = v.optional(v.picklist(RACE_CARDS));

/** Each move takes two characters, and every other seat may be skipped after it. */
const LONGEST_LOG = (MAX_MOVES + ROUNDS.most) * (1 + SEATS.most);

export const matchstix: Game<Matchstix> = {
  title: "Matchstix",
  optionsSchema: v.strictObject({
    version,
    open: v.optional(v.boolean()),
    rounds: v.optional(rounds),
    clock: v.optional(clock),
    youngest: v.optional(v.string()),
    cards,
  }),
  // Not a union, whose error would not say which field is wrong.
  moveSchema: v.lazy((move) => ("hint" in Object(move) && !("from" in Object(move)) ? hint : stickMoveSchema)),
  recordSchema: v.object({
    options: v.strictObject({ version, open: v.boolean(), rounds, clock, goal: cards }),
    firstSeat: v.pipe(whole, v.minValue(0)),
    packs: v.pipe(v.array(v.string()), v.maxLength(ROUNDS.most)),
    log: v.pipe(v.string(), v.maxLength(LONGEST_LOG)),
    helped: helpedSchema,
    unfinished: v.optional(v.literal(true)),
  }),

  seating: ({ version, youngest }) =>
    version === "solitary"
      ? { kind: "host-alone" }
      : { kind: "group", ...SEATS, tooFew: "version-needs-two", starter: youngest },
  deal,
  pending,

  move: (state, move, auto) => ("from" in move ? moveStick(state, move, auto) : takeHint(state)),
  skip,
  proceed,
  pieces: ({ sticks }) => sticks.length,
  withHelp: withLights,
  canPointAt,
  randomMove,

  view: (state, ...held) => ({ ...view(state, ...held), ...helpedView(state), ...litView(state, held) }),
  hasPrivateViews: (state) => !state.options.open,

  seen,
  botMove,
  botPause: { least: 1400, most: 1600 },

  racing,

  record,
  replay,
};
