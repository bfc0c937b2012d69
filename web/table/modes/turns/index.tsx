// Players take turns at one board, so the room's view is the game's own.
import { label } from "#words/turns-offer";
import type { GameUi } from "../../../games/game-ui.ts";
import { GameScreen } from "../../game-screen.tsx";
import { outcomeOf } from "../../outcome.ts";
import type { RoomUi } from "../mode.ts";

export default function inTurns(game: GameUi): RoomUi {
  return {
    ...game,
    Screen: (props) => <GameScreen {...props} ui={game} />,
    hasSideColumn: true,
    sumUp({ options }, { members }) {
      const { main, rest } = game.sumUp(options, { players: members, ownBoards: false });
      return { main, rest: [members[1] && label, ...rest] };
    },
    outcome: (view, viewpoint) => ({
      ...outcomeOf(view.result?.places ?? [], viewpoint, ({ member, score }) => ({
        figure: game.describeScore(score, view, member),
        note: game.describeRounds?.(view, member),
      })),
      rating: view.result?.rating && game.describeRating?.(view.result.rating),
    }),
    hasRecord: () => true,
  };
}
