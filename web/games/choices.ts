// This is apart from `list.ts`, since only a host fetches it.
import type { GameId } from "../../src/games/list.ts";
import type { GameChoices } from "./game-ui.ts";
import matchMaker from "./match-maker/options.tsx";
import matchstix from "./matchstix/options.tsx";

/** A game's choices are only ever given its own options. */
export const GAME_CHOICES = { "match-maker": matchMaker, matchstix } satisfies Record<
  GameId,
  unknown
> as unknown as Record<GameId, GameChoices>;
