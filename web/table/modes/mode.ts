// A mode is one way of playing any game, such as in turns or as a race. The room's screens know it only through this.
import type { ComponentChildren, ComponentType } from "preact";
import type { GameTypes } from "../../../src/games/game.ts";
import type { Deal } from "../../../src/protocol/client-messages.ts";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import type { GameChoices, GameUi, Summary, SummaryProps } from "../../games/game-ui.ts";
import type { Session } from "../../session/session.ts";
import type { Visit } from "../../session/visit.ts";
import type { Player, Viewpoint } from "../../ui/players.tsx";
import type { Loader } from "../../ui/use-loaded.ts";
import type { GameScreenProps } from "../game-screen.tsx";
import type { Outcome } from "../outcome.ts";

/** The default export of a mode's `index.tsx`. */
export type Mode = (game: GameUi, session: Session) => RoomUi;

/** One game as it is played in one mode. Each `view` is the room's, which only the mode knows how to read. */
export interface RoomUi extends Pick<GameUi, "Instructions" | "soloResult" | "lastLook" | "describeTimeout"> {
  /** The whole screen while the game runs. */
  Screen: ComponentType<RoomScreenProps>;
  /** What a presenter has while the game runs, in place of pausing and ending it. */
  OwnerTools?: ComponentType<PartProps>;
  /** What a member has under the places of a final count. */
  UnderCount?: ComponentType<PartProps>;
  /** On a TV, the screen's notes have a whole column. Otherwise they have room only for the way in. */
  hasSideColumn: boolean;
  /** The game's summary of a deal to come, with the mode's own phrases first. */
  sumUp(deal: Deal, visit: Visit): Summary;
  outcome(view: GameView, viewpoint: Viewpoint): Outcome;
  /** Whether the room has a record of the game on the table for this screen, to review and replay. */
  hasRecord(): boolean;
  /** What a review says of the whole room, beside any record. */
  summaryOf?(view: GameView): Loader<ComponentType<SummaryProps>> | undefined;
}

export type RoomScreenProps = Omit<GameScreenProps<GameTypes>, "ui"> & {
  visit: Visit;
  /** The room's own parts, for a screen that has a place for them: the ways in, and what only its owner has. */
  invite?: ComponentChildren;
  forOwner?: ComponentChildren;
};

export interface PartProps {
  visit: Visit;
  view: GameView;
}

/** How a mode is offered to a host. */
export interface ModeOffer {
  label: string;
  /** Whether this game can be played so by those who are here. */
  suits(setUp: SetUp): boolean;
  /** Whether so many are here that this mode should be chosen for them. */
  isNeeded?(setUp: SetUp): boolean;
  /** Each player has a board of their own, with no clock. */
  hasOwnBoards: boolean;
  /** Every pair of a deck is dealt, so a game's length is no choice. */
  playsWholeDeck?: true;
  /** Nobody expects it unasked, so the host's next room does not start in it. */
  isOneOff?: true;
  /** What the mode adds to a deal, whether or not the host has looked at its `MoreChoices`. */
  ownChoices?(setUp: SetUp): Partial<DealChoices>;
  hint(setUp: SetUp): string;
  /** What a host should know before choosing. It is shown whichever mode is chosen. */
  Advice?: ComponentType<SetUp & { isChosen: boolean }>;
  /** The mode's own choices. They open from the line that sums them up, and each has its phrase in `RoomUi.sumUp`. */
  MoreChoices?: ComponentType<SetUp>;
}

export interface SetUp {
  visit: Visit;
  game: GameChoices;
  /** Those who would be dealt in. */
  players: Player[];
  /** The cards are still to be drawn, by those who are here. */
  drawsFirst: boolean;
  choices: DealChoices;
  onChange(choices: DealChoices): void;
}

export type DealChoices = Omit<Deal, "mode">;
