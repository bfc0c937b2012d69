import * as words from "#words/race";
import { isRace } from "../../../src/protocol/race.ts";
import type { GameUi } from "../../games/game-ui.ts";
import type { Session } from "../../session/session.ts";
import type { RoomUi } from "../room-ui.ts";
import { describeTime } from "./clock.tsx";
import { RaceScreen } from "./race-screen.tsx";

/** Any game's screens, for a race of it. Whatever is given the room's view is replaced, since that is now the race. */
export default function raceOf(game: GameUi, session: Session): RoomUi {
  return {
    ...game,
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
    describeTimeout: () => undefined,
    lastLook: () => undefined,
    soloResult: () => null,
  };
}
