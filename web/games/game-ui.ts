import type { ComponentChildren, ComponentType } from "preact";
import type { GameTypes, MemberId, Step } from "../../src/games/game.ts";
import type { Random } from "../../src/games/random.ts";
import type { GameView, RoomView } from "../../src/protocol/server-messages.ts";
import type { Frame } from "../session/frames.ts";
import type { Session } from "../session/session.ts";
import type { Player, Viewpoint } from "../ui/players.tsx";
import type { Loader } from "../ui/use-loaded.ts";

export interface BoardProps<T extends GameTypes = GameTypes> extends Viewpoint {
  frame: Frame<T>;
  /** It is the turn of someone at this device, the game is waiting for a move, and the connection is up. */
  canMove: boolean;
  /** Resolves to `true` when the move has been carried out, and to `false` if it was refused or lost. */
  onMove(move: T["move"]): Promise<boolean>;
  /** For a game with a curtain between hands: the player to move has theirs in view, so their clock may start. */
  onLift?(): void;
  /** For the same games: whose hand is on show now, so that nobody else is called to the device until it is covered. */
  onLook?(seat: MemberId | null): void;
  /** A move that has been chosen and not yet confirmed, or `null` once it is taken back. It is played if time runs out. */
  onPrepare?(move: T["move"] | null): Promise<boolean>;
  /** In a room where others look at this board: the way to show them what is held, and to hear what they hold. */
  relay?: Pick<Session, "tell" | "subscribe" | "room" | "you"> | undefined;
  /** The board is on a TV, so nothing takes the focus or taps. */
  tv: boolean;
}

export interface OptionsProps<T extends GameTypes = GameTypes> {
  options: T["options"];
  onChange(options: T["options"]): void;
  /** The players who would be dealt in. */
  players: Player[];
  /** Each player would have a board of their own, with no clock. */
  ownBoards: boolean;
  /** The room's deck is drawings, all of which are dealt. */
  isDrawn?: boolean | undefined;
  /** Every pair of a deck would be dealt. */
  wholeDeck?: boolean | undefined;
  /** How many pairs the room's deck has, if there is one. */
  deckPairs?: number | undefined;
  /** That deck is made up to any size with our pictures. */
  fillsBoard?: boolean | undefined;
}

/** A deal in a few words: its main choice, and a phrase for each of the others. An empty phrase is left out. */
export interface Summary {
  main?: ComponentChildren;
  rest: ComponentChildren[];
}

/** What a host needs to deal a game, and nobody else fetches. It is the default export of the game's `options.tsx`. */
export interface GameChoices<T extends GameTypes = GameTypes> {
  /** The one choice that the printed rules ask for, which is always in view. */
  MainChoice: ComponentType<OptionsProps<T>>;
  /** Every other choice. These open from the line that sums them up, and each has its phrase in `GameUi.sumUp`. */
  MoreChoices: ComponentType<OptionsProps<T>>;
  /** The choices to start from: `remembered` ones (from device storage, so unchecked) where they are valid. */
  startingOptions(remembered: unknown, alone: boolean): T["options"];
  /** For a game that takes decks: the choices so far, as they suit the room's deck or its lack of one. */
  forDeck?(options: T["options"], room: RoomView): T["options"];
  /** Whether these choices suggest that a small child is playing, so that a helping hand is offered. */
  isForSmallChildren?(options: T["options"]): boolean;
  /**
   * How many seats the game has, or about how many turns in all. A group races if that is too few.
   */
  toShare?(options: T["options"], room: RoomView): { seats?: number; turns?: number };
}

/** What the screens need from a game. It is the default export of `web/games/<game>/index.ts`. */
export interface GameUi<T extends GameTypes = GameTypes> {
  /**
   * The board, which fills the box that it is given. The banner, scores, countdown and buttons around it belong to the
   * screen.
   */
  Board: ComponentType<BoardProps<T>>;
  /** What the board of the game that was dealt will fetch, for a screen that wants it before a clock starts. */
  boardPart?(room: RoomView): Loader<unknown> | undefined;
  /** What a TV draws within a seat's line among the scores, whose column is then wider. */
  OnTv?: ComponentType<{ view: GameView<T>; player: Player }>;
  /** What the help button shows. `view` is `null` before the deal. */
  Instructions: ComponentType<{ view: GameView<T> | null }>;

  /** Everyone reads this while the host is choosing, so it is here and not among the `GameChoices`. */
  sumUp(options: T["options"], table: Pick<OptionsProps, "players" | "ownBoards">): Summary;
  /** What the banner says in place of whose turn it is, while a move's result is on show and nobody can play. */
  describeInterval?(view: GameView<T>): string | false;
  /** What the banner says while another player moves: "Sam is choosing". */
  describeTurn(player: { name: string }): ComponentChildren;
  /** What the clock did, if it made a move in this frame and the board does not say so itself. */
  describeTimeout?(frame: Frame<T>, viewpoint: Viewpoint): string | undefined;
  /** A seat's line among the scores: the number to show, and a few words beside it, such as "cards left". */
  score(
    view: GameView<T>,
    member: MemberId,
  ): { points: number; detail?: string; pile?: ComponentChildren[] | undefined };
  /** A final score in words: "7 pairs". */
  describeScore(score: number, view: GameView<T>, member?: MemberId): string;
  /** How far a racer has got: "7 pairs". */
  describeProgress(progress: { count: number }): string;
  /** After a game on many boards: what draws the `summary` that the rules added to its view, if they added one. */
  summaryOfBoards?(view: object): Loader<ComponentType<SummaryProps>> | undefined;
  /** For a game of several rounds: how a final score was made up. */
  describeRounds?(view: GameView<T>, member: MemberId): string | undefined;
  /** For a game whose results have a `rating`: that wire value in words. */
  describeRating?(rating: string): string;
  /** For how many milliseconds the board of a game that has just ended stays on show, if longer than usual. */
  lastLook?(view: GameView<T>): number | undefined;
  /** Its review shows cards, so whoever has read one has no fair go at that deal. */
  reviewShowsDeal?: true;
  /** The result so far of a game that is played alone, or `null` for any other. */
  soloResult(view: GameView<T>): SoloResult | null;
  /** Sentences for the live region. The screen adds whose turn it is, and the result. */
  announce(frame: Frame<T>, viewpoint: Viewpoint): string[];
}

/** How a game played alone is going. */
export interface SoloResult {
  /** The number to beat next time. Fewer is better. */
  count: number;
  /** The count with what it counts, the number in bold: "3 misses". */
  figure: ComponentChildren;
  /** The category of bests that the game counts in. It is part of a storage key, and never shown. */
  category: string;
  /** A hint was taken, so the category is that of games with hints. */
  hinted?: boolean;
  /** For a game that offers hints: how many were taken, the number in bold. */
  hintsFigure?: ComponentChildren;
}

export interface ReviewProps<T extends GameTypes = GameTypes> {
  /** The whole game, from the deal on. */
  steps: Step<T>[];
  players: Player[];
  /** Whoever is reading it, if they played. */
  you?: MemberId | null | undefined;
  /** The review is on a TV, so it has only the headlines, with nothing to tap or scroll. */
  brief: boolean;
  /** Given beside a replay, to put a step on the board. */
  onShow?: ((step: number) => void) | undefined;
}

export interface SummaryProps {
  view: object;
  brief: boolean;
}

/** What makes a game a daily puzzle, which is played alone for the fewest slips. */
export interface DailySettings<T extends GameTypes = GameTypes> {
  /** `deal` and `par` must give the same results for ever, so they use nothing that may change, such as a bot. */
  deal(seat: MemberId, random: Random): T["state"];
  par(dealt: T["state"]): number;
  /** "3 misses" */
  describeSlips(slips: { count: number }): string;
  /** The same, with the number in bold. */
  slipsFigure(slips: { count: number }): ComponentChildren;
  /** Whether each try so far was a success or a slip. */
  tries(steps: Step<T>[]): boolean[];
  /** For a game that offers hints: how many were used. */
  hints?(state: T["state"]): number;
}
