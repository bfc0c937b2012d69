import { useEffect, useMemo } from "preact/hooks";
import { GAMES } from "../../../src/games/list.ts";
import { lastName } from "../../device/identity.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { frameAt } from "../../session/frames.ts";
import { useLastLook } from "../../table/final-count.tsx";
import { GameScreen } from "../../table/game-screen.tsx";
import { Figures } from "../../table/solo-stats.tsx";
import { Button } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { navigate } from "../../ui/navigation.ts";
import { toPlayers } from "../../ui/players.tsx";
import { DailyResult } from "./daily-result.tsx";
import { type Attempt, readDiary, standingOf } from "./diary.ts";
import { type Puzzle, parOf, SOLVER, scoreOf } from "./puzzle.ts";
import { useAttempt } from "./use-attempt.ts";

interface DailyScreenProps {
  ui: GameUi;
  puzzle: Puzzle;
  opened: Attempt;
  today: Day;
  /** Puts this puzzle away for today's. */
  onToday(): void;
}

/** One day's puzzle, from its deal to its result. */
export function DailyScreen({ ui, puzzle, opened, today, onToday }: DailyScreenProps) {
  const [{ attempt, steps, position }, play] = useAttempt(puzzle, opened);
  const game = { rules: GAMES[puzzle.game], steps, startedAt: attempt.startedAt, endedAt: attempt.endedAt ?? 0 };
  const frame = useMemo(() => frameAt(game, position, SOLVER), [position]);
  const lastLook = useLastLook(frame);
  const par = useMemo(() => parOf(puzzle, steps), []);
  const players = useMemo(
    () => toPlayers([{ id: SOLVER, name: lastName() || "Player", bot: null, present: true, out: false }]),
    [],
  );

  const isTodays = puzzle.day === today;
  useEffect(() => {
    if (!isTodays && attempt.moves.length === 0) onToday();
  }, [isTodays]);

  const todaysButton = !isTodays && (
    <Button look="button small" onClick={onToday}>
      {frame.view.result ? "Play today's puzzle" : "Skip to today's"}
    </Button>
  );
  const standing = standingOf(readDiary(puzzle.game), today);
  if (frame.view.result && !lastLook) {
    return (
      <DailyResult puzzle={puzzle} game={game} players={players} par={par} standing={standing}>
        {todaysButton || <p class="quiet">There is a new puzzle at midnight.</p>}
      </DailyResult>
    );
  }

  const { slips } = scoreOf(puzzle, steps);
  return (
    <GameScreen
      ui={ui}
      frame={frame}
      you={SOLVER}
      players={players}
      canMove={frame.view.status === "playing"}
      onMove={async (move) => play(move)}
      onClose={() => navigate("/")}
      banner={
        <>
          Daily puzzle <small class="name">{describeDay(puzzle.day)}</small>
        </>
      }
    >
      {!isTodays && <p class="note">Finish this one, and it still counts. {todaysButton}</p>}
      <Figures
        figures={[
          [slips, puzzle.settings.unit[slips === 1 ? 0 : 1]],
          [par, "par"],
          [standing.best, "your best"],
        ]}
      />
    </GameScreen>
  );
}
