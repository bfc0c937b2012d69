// This is apart from `list.ts`, which comes with the first script.
import type { ComponentType } from "preact";
import type { GameId } from "../../src/games/list.ts";
import type { Loader } from "../ui/use-loaded.ts";
import type { ReviewProps } from "./game-ui.ts";

/** A game need have no review, and its replays work without one. A review is only ever given its own game's steps. */
export const REVIEWS = {
  "match-maker": () => import("./match-maker/review.tsx"),
  matchstix: () => import("./matchstix/review.tsx"),
} as unknown as Partial<Record<GameId, Loader<ComponentType<ReviewProps>>>>;
