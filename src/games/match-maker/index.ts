// Match Maker is played face down, or with a deck face up. Each way has its own rules, and a deal is one or the other.
import * as v from "valibot";
import type { Deck } from "../deck.ts";
import { deckSchema } from "../deck-checks.ts";
import type { Game, GameTypes } from "../game.ts";
import { helpedSchema, helpedView, marksOf } from "../help.ts";
import { PICTURES } from "../pictures.ts";
import type { Racing } from "../racing.ts";
import type { Random } from "../random.ts";
import { LEVELS } from "./board.ts";
import { botFlip } from "./bot.ts";
import { pairsPlayed, reshuffled } from "./cards.ts";
import * as upBot from "./face-up/bot.ts";
import * as upDeal from "./face-up/deal.ts";
import * as upMistakes from "./face-up/mistakes.ts";
import * as upRacing from "./face-up/racing.ts";
import * as upRecord from "./face-up/record.ts";
import * as upRules from "./face-up/rules.ts";
import type { FaceUp } from "./face-up/types.ts";
import * as upView from "./face-up/view.ts";
import { forLinks } from "./for-links.ts";
import { litView, type SecondCards, withLights } from "./lights.ts";
import { LETTERS } from "./log.ts";
import { racing } from "./racing.ts";
import { record, replay } from "./record.ts";
import { deal as dealFaceDown, flip, passTurn, pending, randomFlip, secondCards, skip } from "./rules.ts";
import type { FaceDown, Options } from "./types.ts";
import { seen, view } from "./view.ts";
import { onBoards } from "./whole-deck.ts";

export type MatchMaker = { [Part in keyof GameTypes]: FaceDown[Part] | FaceUp[Part] };

type Differing = "pending" | "move" | "randomMove" | "view" | "seen" | "botMove" | "record" | "replay" | "pairsPlayed";

interface Rules<T extends GameTypes> extends Required<Pick<Game<T>, Differing>>, Omit<Racing<T>, "deal"> {
  reshuffled(state: T["state"], random: Random): T["state"];
  secondCards(state: T["state"], first: number): SecondCards;
}

const faceDown: Rules<FaceDown> = {
  ...racing,
  pending,
  move: flip,
  randomMove: randomFlip,
  view,
  seen,
  botMove: botFlip,
  record,
  replay,
  pairsPlayed,
  reshuffled,
  secondCards,
};

const faceUp: Rules<FaceUp> = {
  ...upRacing.racing,
  pending: upRules.pending,
  move: upRules.pickCard,
  randomMove: upRules.randomPick,
  view: upView.view,
  seen: upBot.seen,
  botMove: upBot.botPick,
  record: upRecord.record,
  replay: upRecord.replay,
  pairsPlayed: upMistakes.pairsPlayed,
  reshuffled: upDeal.reshuffled,
  secondCards: upRules.secondCards,
};

/** The rules that a state, a record or a view is of. */
function rulesOf(part: object): Rules<MatchMaker> {
  return "sets" in part || "faces" in part ? faceUp : faceDown;
}

/** Pictures and twins have nothing to know, so they lie face down whatever was asked for. */
const liesFaceUp = ({ faceUp }: Options, { pairs }: Deck) => faceUp && pairs.some(([one, other]) => one !== other);

const deal: Game<MatchMaker>["deal"] = (options, seats, random, deck) =>
  deck && liesFaceUp(options, deck)
    ? upDeal.deal(options, seats, random, deck)
    : dealFaceDown(options, seats, random, deck);

const optionsSchema = v.strictObject({
  level: v.picklist(LEVELS),
  clock: v.optional(v.picklist(["normal", "double", "off"])),
  faceUp: v.optional(v.boolean()),
  everyPair: v.optional(v.boolean()),
});

const place = v.pipe(v.number(), v.integer(), v.minValue(0));
const played = {
  options: optionsSchema,
  firstSeat: place,
  log: v.pipe(v.string(), v.regex(/^(?:-|!?[a-zA-V])*$/)),
  helped: helpedSchema,
  unfinished: v.optional(v.literal(true)),
};

export const matchMaker: Game<MatchMaker> = {
  title: "Match Maker",
  optionsSchema,
  moveSchema: v.object({
    card: v.pipe(v.number(), v.integer()),
    instead: v.optional(v.boolean()),
    putDown: v.optional(v.boolean()),
  }),
  recordSchema: v.union([
    v.object({
      ...played,
      pictures: v.array(v.picklist(PICTURES)),
      cards: v.pipe(v.string(), v.maxLength(LETTERS.length)),
      deck: v.optional(deckSchema),
      sides: v.optional(v.pipe(v.string(), v.regex(/^[01]*$/))),
    }),
    v.object({
      ...played,
      deck: deckSchema,
      sets: v.array(v.object({ questions: v.array(place), answers: v.array(place) })),
    }),
  ]),

  seating: () => ({ kind: "group", least: 1, most: Number.POSITIVE_INFINITY, tooFew: "nobody-plays" }),
  deal,
  takesDecks: true,
  pairsPlayed: (state, players) => rulesOf(state).pairsPlayed(state, players),
  pending: (state) => rulesOf(state).pending(state),

  move: (state, move, auto) => rulesOf(state).move(state, move, auto),
  skip,
  proceed: passTurn,
  withHelp: (state, player, random) => withLights(state, player, rulesOf(state).secondCards, random),
  canPointAt(state, card) {
    const { columns, rows, gone } = rulesOf(state).view(state);
    return card < columns * rows && !gone.includes(card);
  },
  randomMove: (state, random) => rulesOf(state).randomMove(state, random),

  view: (state, ...held) => ({ ...rulesOf(state).view(state), ...helpedView(state), ...litView(state, held) }),
  hasPrivateViews: () => false,

  seen: (state, seat, skill) => rulesOf(state).seen(state, seat, skill),
  botMove: (seen, skill, random) => rulesOf(seen.view).botMove(seen, skill, random),
  botPause: { least: 900, most: 1300 },

  racing: {
    /** The same cards for all, in places of their own, so that a neighbour's screen is no help. */
    deal(options, seat, shared, own, deck) {
      const state = deal({ ...options, clock: "off" }, [seat], shared, deck);
      return rulesOf(state).reshuffled(state, own);
    },
    /** Face up, one board refills. Face down it takes several, each of the level's size. */
    everyPair: (options, deck, random) =>
      liesFaceUp(options, deck)
        ? [{ options: { ...options, everyPair: true }, deck }]
        : onBoards(deck.pairs, options.level, random).map((pairs) => ({ options, deck: { ...deck, pairs } })),
    progress: (state) => rulesOf(state).progress(state),
    lock: (state) => rulesOf(state).lock(state),
    botPace: (state, skill) => rulesOf(state).botPace(state, skill),
    covered: ({ lit: _, ...view }) => rulesOf(view).covered(view),
    summary: (boards) => rulesOf(boards[0] ?? {}).summary(boards),
  },

  record: (state) => ({ ...rulesOf(state).record(state), ...marksOf(state) }),
  forLinks,
  replay: (record, seats) => rulesOf(record).replay(record, seats),
};
