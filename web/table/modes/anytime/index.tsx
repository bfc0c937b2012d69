// Each plays when they like. The room's view has the leaders, and a player's own board comes beside it, with their line.
import * as words from "#words/anytime";
import * as offerWords from "#words/anytime-offer";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import type { GameUi } from "../../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../../games/list.ts";
import type { Session } from "../../../session/session.ts";
import type { RoomUi } from "../mode.ts";
import { AskForLine, LineQuestion } from "./ask-for-line.tsx";
import { describeClosing } from "./closing.tsx";
import { anytimeOutcome } from "./leaders.tsx";
import { OwnLine } from "./own-line.tsx";
import { OwnerTools } from "./owner-tools.tsx";
import { AnytimeScreen } from "./screen.tsx";
import { Closed } from "./title.tsx";

export default function anyTime(game: GameUi, session: Session): RoomUi {
  const Instructions = () => (
    <>
      <p>{words.howItWorks()}</p>
      <p>{words.ownClock}</p>
      <game.Instructions view={session.board.value?.view ?? null} />
    </>
  );
  const ui = { ...game, Instructions };
  return {
    Instructions,
    Screen: (props) => <AnytimeScreen {...props} ui={ui} />,
    OwnerTools,
    UnderCount: ({ visit, view }) => (
      <>
        <Closed view={view as AnytimeView} />
        <OwnLine visit={visit} view={view as AnytimeView} />
        <LineQuestion visit={visit} />
        <AskForLine visit={visit} />
      </>
    ),
    hasSideColumn: false,
    sumUp({ options, closesAt, practice }, { room, members }) {
      const { main, rest } = game.sumUp(options, { players: members, ownBoards: true });
      const goes = practice ? offerWords.practice : offerWords.oneGo;
      const length =
        GAME_ENTRIES[room.game].takesDecks && room.deck && game.describeProgress({ count: room.deck.pairs });
      return { main, rest: [offerWords.label, closesAt && describeClosing(closesAt), goes, length, ...rest] };
    },
    outcome: (view, viewpoint) => anytimeOutcome(view as AnytimeView, viewpoint),
    soloResult: () => null,
    hasRecord: () => false,
  };
}
