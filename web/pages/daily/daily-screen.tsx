import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/daily";
import type { GameUi } from "../../games/game-ui.ts";
import { openDays, readDiary } from "../../solo/diary.ts";
import { type Puzzle, parOf, scoreOf, soloOfPuzzle } from "../../solo/puzzle.ts";
import { SoloScreen, StorageWarning, useSoloTable } from "../../solo/solo-screen.tsx";
import { standingOf } from "../../solo/streak.ts";
import { Figures } from "../../table/solo-stats.tsx";
import { Button } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { bestFigure, DailyResult } from "./daily-result.tsx";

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
  const [solo] = useState(() => soloOfPuzzle(puzzle));
  const table = useSoloTable(solo, ui);
  const { sitting, frame } = table;
  const isBegun = sitting.progress.moves.length > 0;
  // Years of scores take a while to read, so a move in mid-game does not.
  const diary = useMemo(() => readDiary(puzzle.game), [isBegun, sitting.isClosed]);
  const standing = useMemo(() => standingOf(diary, new Date()), [diary, today]);
  const par = useMemo(() => parOf(puzzle), []);
  const soFar = scoreOf(puzzle, sitting.steps);
  const score = diary.scores[puzzle.day] ?? (frame.view.result && soFar);

  const isTodays = puzzle.day === today;
  const [wasTodays] = useState(isTodays);
  useEffect(() => {
    if (wasTodays && !isTodays && !isBegun && !score) onOpen(today);
  }, [isTodays]);

  const buttonTo = (day: Day, label: string) => (
    <Button key={day} look="button small" onClick={() => onOpen(day)}>
      {label}
    </Button>
  );
  const offer = (day: Day) =>
    buttonTo(day, (day in diary.scores ? words.seeDay : words.finishDay)({ date: describeDay(day) }));
  const otherDays = openDays(diary, today).filter((day) => day !== puzzle.day);

  if (score && !table.lastLook) {
    const earnedIt = frame.view.result && soFar.slips === score.slips && soFar.hints === score.hints;
    const game = earnedIt ? table.game : null;
    return (
      <DailyResult puzzle={puzzle} today={today} score={score} game={game} par={par} standing={standing}>
        <StorageWarning sitting={sitting} />
        {isTodays ? (
          <p class="quiet">{words.newAtMidnight}</p>
        ) : (
          buttonTo(today, today in diary.scores ? words.seeToday : words.playToday)
        )}
        {otherDays
          // The calendar has the past days that were played for their own sake.
          .filter((day) => !diary.scores[day]?.late)
          .slice(0, OTHER_DAYS_OFFERED)
          .map(offer)}
      </DailyResult>
    );
  }

  // The board has little room to spare, so a puzzle that has been passed over for a later one waits for the result.
  const lastPlayed = otherDays.find((day) =>
    Object.keys(diary.progress).every((other) => other <= day || other === today),
  );
  const isLate = isBegun ? diary.progress[puzzle.day]?.late : puzzle.day < today;
  return (
    <SoloScreen table={table} banner={words.banner({ date: describeDay(puzzle.day) })}>
      {!isTodays && (
        <p class="note">
          {isLate ? words.dayIsOver : words.stillCounts} {buttonTo(today, words.skipToToday)}
        </p>
      )}
      {isTodays && lastPlayed && <p class="note">{offer(lastPlayed)}</p>}
      <Figures
        figures={[puzzle.settings.slipsFigure({ count: soFar.slips }), words.par({ par }), bestFigure(standing, soFar)]}
      />
    </SoloScreen>
  );
}
