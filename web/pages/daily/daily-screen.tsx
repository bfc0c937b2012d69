import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/daily";
import { GAMES } from "../../../src/games/list.ts";
import { withColours } from "../../../src/protocol/colours.ts";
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
import { bestFigure, DailyResult } from "./daily-result.tsx";
import { openDays, standingOf } from "./diary.ts";
import { type Puzzle, parOf, SOLVER, scoreOf } from "./puzzle.ts";
import { useSitting } from "./sitting.ts";

const OTHER_DAYS_OFFERED = 3;

interface DailyScreenProps {
  ui: GameUi;
  puzzle: Puzzle;
  today: Day;
  /** Puts this puzzle away, as it stands, for another day's. */
  onOpen(day: Day): void;
}

/** One day's puzzle, from its deal to its result. */
export function DailyScreen({ ui, puzzle, today, onOpen }: DailyScreenProps) {
  const [{ diary, progress, steps, position, isKept }, play] = useSitting(puzzle);
  const game = { rules: GAMES[puzzle.game], steps, startedAt: progress.startedAt, endedAt: progress.endedAt ?? 0 };
  const frame = useMemo(() => frameAt(game, position, SOLVER), [position]);
  const lastLook = useLastLook(frame, ui);
  const par = useMemo(() => parOf(puzzle, steps), []);
  const standing = useMemo(() => standingOf(diary, today), [diary, today]);
  const players = useMemo(
    () =>
      toPlayers(withColours([{ id: SOLVER, name: lastName() || words.player, bot: null, present: true, out: false }])),
    [],
  );
  const soFar = scoreOf(puzzle, steps);
  const score = diary.scores[puzzle.day] ?? (frame.view.result && soFar);

  const isTodays = puzzle.day === today;
  const [wasTodays] = useState(isTodays);
  useEffect(() => {
    if (wasTodays && !isTodays && progress.moves.length === 0 && !score) onOpen(today);
  }, [isTodays]);

  const buttonTo = (day: Day, label: string) => (
    <Button key={day} look="button small" onClick={() => onOpen(day)}>
      {label}
    </Button>
  );
  const offer = (day: Day) =>
    buttonTo(day, (day in diary.scores ? words.seeDay : words.finishDay)({ date: describeDay(day) }));
  const otherDays = openDays(diary, today).filter((day) => day !== puzzle.day);
  const warning = !isKept && (
    <p class="note" role="status">
      {words.notKept}
    </p>
  );

  if (score && !lastLook) {
    const earnedIt = frame.view.result && soFar.slips === score.slips && soFar.hints === score.hints;
    return (
      <DailyResult
        puzzle={puzzle}
        score={score}
        game={earnedIt ? game : null}
        players={players}
        par={par}
        standing={standing}
      >
        {warning}
        {isTodays ? (
          <p class="quiet">{words.newAtMidnight}</p>
        ) : (
          buttonTo(today, today in diary.scores ? words.seeToday : words.playToday)
        )}
        {otherDays.slice(0, OTHER_DAYS_OFFERED).map(offer)}
      </DailyResult>
    );
  }

  // The board has little room to spare, so a puzzle that has been passed over for a later one waits for the result.
  const lastPlayed = otherDays.find((day) =>
    Object.keys(diary.progress).every((other) => other <= day || other === today),
  );
  return (
    <GameScreen
      ui={ui}
      frame={frame}
      you={SOLVER}
      players={players}
      canMove={frame.view.status === "playing"}
      onMove={async (move) => play(move)}
      onClose={() => navigate("/")}
      banner={words.banner({ date: describeDay(puzzle.day) })}
    >
      {warning}
      {!isTodays && (
        <p class="note">
          {words.stillCounts} {buttonTo(today, words.skipToToday)}
        </p>
      )}
      {isTodays && lastPlayed && <p class="note">{offer(lastPlayed)}</p>}
      <Figures
        figures={[puzzle.settings.slipsFigure({ count: soFar.slips }), words.par({ par }), bestFigure(standing, soFar)]}
      />
    </GameScreen>
  );
}
