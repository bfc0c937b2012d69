import type { ComponentType } from "preact";
import type { GameId } from "../../src/games/list.ts";
import type { Loader } from "../components/use-loaded.ts";
import type { DailySettings, GameUi, ReviewProps } from "./game-ui.ts";
import matchMakerCover from "./match-maker/cover.svg";
import matchstixCover from "./matchstix/cover.svg";

/** What is known of a game before its code is loaded. */
export interface GameEntry {
  title: string;
  blurb: string;
  /** The URL of a 4:3 picture. */
  cover: string;
  /** The button on the home page that starts a game for one. */
  soloLabel: string;
  load: Loader<GameUi>;
  /** A game need have neither. Its replays work without them. */
  review?: Loader<ComponentType<ReviewProps>>;
  daily?: Loader<DailySettings>;
}

export const GAME_ENTRIES: Record<GameId, GameEntry> = {
  "match-maker": {
    title: "Match Maker",
    blurb: "Flip two cards and find the twins. The best memory wins.",
    cover: matchMakerCover,
    soloLabel: "Play alone",
    load: () => import("./match-maker/index.ts") as ReturnType<Loader<GameUi>>,
    review: () => import("./match-maker/review.tsx") as ReturnType<Loader<ComponentType<ReviewProps>>>,
    daily: () => import("./match-maker/daily.ts"),
  },
  matchstix: {
    title: "Matchstix",
    blurb: "Move one stick to make the figure on your card.",
    cover: matchstixCover,
    soloLabel: "Play alone",
    load: () => import("./matchstix/index.ts") as ReturnType<Loader<GameUi>>,
    review: () => import("./matchstix/review.tsx") as ReturnType<Loader<ComponentType<ReviewProps>>>,
    daily: () => import("./matchstix/daily.ts"),
  },
};

export function listGames(): [GameId, GameEntry][] {
  return Object.entries(GAME_ENTRIES) as [GameId, GameEntry][];
}
