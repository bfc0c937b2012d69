import * as gameWords from "#words/games";
import * as words from "#words/matchstix";
import { type Options, ROUNDS, USUAL_RACE_CARDS } from "../../../src/games/matchstix/types.ts";
import { findPlayer } from "../../ui/players.tsx";
import type { OptionsProps, Summary } from "../game-ui.ts";
import { VERSION_NAMES } from "./commentary.ts";

export function sumUp(options: Options, { players, ownBoards }: Pick<OptionsProps, "players" | "ownBoards">): Summary {
  const { version, open, rounds = ROUNDS.usual, clock, youngest = null, cards = USUAL_RACE_CARDS } = options;
  if (ownBoards) return { main: words.cards({ count: cards }), rest: [] };
  const starter = findPlayer(players, youngest);
  const withOthers = [words.roundCount({ rounds }), open && words.openHands, starter && words.starts(starter)];
  return {
    main: VERSION_NAMES[version],
    rest: [
      ...(version === "solitary" ? [] : withOthers),
      clock ? gameWords.clock({ seconds: clock }) : gameWords.noClock,
    ],
  };
}
