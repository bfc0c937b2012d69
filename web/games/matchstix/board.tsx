import { HAND_SIZE, type Matchstix, type Move } from "../../../src/games/matchstix/types.ts";
import type { BoardProps } from "../game-ui.ts";
import { Corners } from "./corners.tsx";
import { LessonOffer, stopOfferingLesson } from "./lesson-offer.tsx";
import { PlayArea } from "./play-area.tsx";
import { ScoreSheet } from "./score-sheet.tsx";
import "./board.css";

export function Board(props: BoardProps<Matchstix>) {
  const { frame, you, players, tv } = props;
  const { view } = frame;
  // A pause hides the status, but the sheet still shows that the round is over.
  const betweenRounds = !view.result && view.scores[0]?.byRound.length === view.round;

  function onMove(move: Move): Promise<boolean> {
    stopOfferingLesson();
    return props.onMove(move);
  }

  return (
    <div class="stix-board">
      {you !== null && !tv && <LessonOffer yourTurn={props.canMove && players.length > 1} />}
      <PlayArea {...props} onMove={onMove} dealt={HAND_SIZE}>
        <Corners frame={frame} />
      </PlayArea>
      {betweenRounds && <ScoreSheet view={view} afterMove={frame.events.length > 0} you={you} players={players} />}
    </div>
  );
}
