import * as words from "#words/games";
import type { GameTypes } from "../../src/games/game.ts";
import type { GameId } from "../../src/games/list.ts";
import type { Loader } from "../ui/use-loaded.ts";
import type { GameUi } from "./game-ui.ts";
import matchMakerCover from "./match-maker/cover.svg";
import matchstixCover from "./matchstix/cover.svg";

/** What is known of a game before its code is loaded. */
export interface GameEntry<T extends GameTypes = GameTypes> {
  title: string;
  blurb: string;
  /** The URL of a 4:3 picture. */
  cover: string;
  /** Whether the home page offers "Play alone". */
  playsAlone: boolean;
  /** Whether the table offers the host's own cards. */
  takesDecks?: true;
  load: Loader<GameUi<T>>;
}

export const GAME_ENTRIES: Record<GameId, GameEntry> = {
  "match-maker": entry({
    title: "Match Maker",
    blurb: words.matchMakerBlurb,
    cover: matchMakerCover,
    playsAlone: true,
    takesDecks: true,
    // Other chunks import from this one. Asked for as a whole, it would need a further file of the bundler's helpers.
    load: async () => ({ default: (await import("./match-maker/index.ts")).default }),
  }),
  matchstix: entry({
    title: "Matchstix",
    blurb: words.matchstixBlurb,
    cover: matchstixCover,
    playsAlone: true,
    load: () => import("./matchstix/index.ts"),
  }),
};

export function listGames(): [GameId, GameEntry][] {
  return Object.entries(GAME_ENTRIES) as [GameId, GameEntry][];
}

/**
 * Checks that a game's parts agree, and then erases its types. That is safe, since a screen only gives a game its own
 * views.
 */
function entry<T extends GameTypes>(parts: GameEntry<T>): GameEntry {
  return parts as unknown as GameEntry;
}
