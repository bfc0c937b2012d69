import * as words from "#words/race";
import { isRace } from "../../../src/protocol/race.ts";
import type { GameUi } from "../../games/game-ui.ts";
import type { Session } from "../../session/session.ts";
import type { RoomUi } from "../room-ui.ts";
import { RaceScreen } from "./race-screen.tsx";
import { describeTime } from "./time.ts";

/** Any game's screens, for a race of it. The room's view is now the race, so only the parts listed here are passed on. */
export default function raceOf(game: GameUi, session: Session): RoomUi {
  return {
    Board: game.Board,
    Options: game.Options,
    startingOptions: game.startingOptions,
    describeTurn: game.describeTurn,
    describeProgress: game.describeProgress,
    announce: game.announce,
    ...(game.toShare && { toShare: game.toShare }),
    Screen: RaceScreen,
    Instructions: () => (
      <>
        <p>{words.howToRace()}</p>
        <p>{words.howItEnds}</p>
        <game.Instructions view={session.board.value?.view ?? null} />
      </>
    ),
    describeScore(count, view, member) {
      const time = isRace(view) && view.result?.places.find((place) => place.member === member)?.time;
      return typeof time === "number" ? describeTime(time) : game.describeProgress({ count });
    },
    score: (view, member) => ({
      points: (isRace(view) && view.progress[session.room.value?.seats.indexOf(member) ?? -1]) || 0,
    }),
    soloResult: () => null,
  };
}
