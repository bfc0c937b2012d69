// Everyone plays at once. The room's view is the race, and each racer's own board comes beside it.
import * as words from "#words/race";
import { label } from "#words/race-offer";
import type { RaceView } from "../../../../src/protocol/race.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import type { Session } from "../../../session/session.ts";
import { toPlayers } from "../../../ui/players.tsx";
import type { RoomUi } from "../mode.ts";
import { raceOutcome } from "./outcome.ts";
import { RaceScreen } from "./race-screen.tsx";

export default function asRace(game: GameUi, session: Session): RoomUi {
  const Instructions = () => (
    <>
      <p>{words.howToRace()}</p>
      <p>{words.howItEnds}</p>
      <game.Instructions view={session.board.value?.view ?? null} />
    </>
  );
  const ui = { ...game, Instructions };
  return {
    Instructions,
    Screen: (props) => <RaceScreen {...props} ui={ui} />,
    hasSideColumn: false,
    sumUp({ options }, { members }) {
      const { main, rest } = game.sumUp(options, { players: members, ownBoards: true });
      return { main, rest: [label, ...rest] };
    },
    outcome: (view, viewpoint) =>
      raceOutcome(view as RaceView, viewpoint, toPlayers(session.room.value?.members ?? []), game),
    soloResult: () => null,
    hasRecord: () => session.board.value !== null,
    summaryOf: (view) => game.summaryOfBoards?.(view),
  };
}
