import { useEffect, useMemo, useState } from "preact/hooks";
import * as words from "#words/daily";
import { writesByOtherTabs } from "../../device/storage.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { type Diary, openDays, readDiary } from "../../solo/diary.ts";
import { type Puzzle, parOf, puzzleDeal, scoreOf } from "../../solo/puzzle.ts";
import { SoloScreen, StorageWarning, useSoloTable } from "../../solo/solo-screen.tsx";
import { streakStats } from "../../solo/streak.ts";
import { Figures } from "../../table/solo-stats.tsx";
import { Button } from "../../ui/buttons.tsx";
import { type Day, describeDay } from "../../ui/calendar.ts";
import { StrayTapShield } from "../../ui/stray-taps.tsx";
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
  const [deal] = useState(() => puzzleDeal(puzzle));
  const table = useSoloTable(deal, ui);
  const { soloGame, frame, isBegun } = table;
  // Years of scores take a while to read, so a move in mid-game does not.
  const diary = useMemo(() => readDiary(puzzle.game), [isBegun, soloGame.isClosed.value, writesByOtherTabs.value]);
  const standing = useMemo(() => streakStats(diary, new Date()), [diary, today]);
  const par = useMemo(() => parOf(puzzle), []);
  const soFar = scoreOf(puzzle, table.game.steps);
  const score = diary.scores[puzzle.day] ?? (frame.view.result && soFar);

  const isTodays = puzzle.day === today;
  // At midnight, a puzzle that nobody has touched gives way to the new day's.
  const [wasTodays] = useState(isTodays);
  useEffect(() => {
    if (wasTodays && !isTodays && !isBegun && !score) onOpen(today);
  }, [isTodays]);

  const days = { diary, day: puzzle.day, today, onOpen };
  if (score && !table.lastLook) {
    const earnedIt = frame.view.result && soFar.slips === score.slips && soFar.hints === score.hints;
    const game = earnedIt ? table.game : null;
    return (
      <DailyResult puzzle={puzzle} today={today} score={score} game={game} par={par} standing={standing}>
        <StorageWarning soloGame={soloGame} />
        <DaysToGoOnTo {...days} />
        <StrayTapShield screen />
      </DailyResult>
    );
  }
  return (
    <SoloScreen table={table} banner={words.banner({ date: describeDay(puzzle.day) })}>
      {isTodays ? <LastDayPlayed {...days} /> : <NotTodays {...days} isBegun={isBegun} />}
      <Figures
        figures={[puzzle.settings.slipsFigure({ count: soFar.slips }), words.par({ par }), bestFigure(standing, soFar)]}
      />
    </SoloScreen>
  );
}

interface DaysProps extends Pick<DailyScreenProps, "today" | "onOpen"> {
  diary: Diary;
  day: Day;
}

/** Under a result: today's puzzle, and others that are still open. */
function DaysToGoOnTo({ diary, day, today, onOpen }: DaysProps) {
  // The calendar has the past days that were played for their own sake.
  const others = openDays(diary, today).filter((other) => other !== day && !diary.scores[other]?.late);
  return (
    <>
      {day === today ? (
        <p class="quiet">{words.newAtMidnight}</p>
      ) : (
        <Button look="button small" onClick={() => onOpen(today)}>
          {today in diary.scores ? words.seeToday : words.playToday}
        </Button>
      )}
      {others.slice(0, OTHER_DAYS_OFFERED).map((other) => (
        <OpenDay key={other} diary={diary} day={other} onOpen={onOpen} />
      ))}
    </>
  );
}

/** Today's board has little room to spare, so a puzzle that has been passed over for a later one waits for the result. */
function LastDayPlayed({ diary, today, onOpen }: DaysProps) {
  const isLatest = (day: Day) => Object.keys(diary.progress).every((other) => other <= day || other === today);
  const day = openDays(diary, today).find(isLatest);
  return day ? (
    <p class="note">
      <OpenDay diary={diary} day={day} onOpen={onOpen} />
    </p>
  ) : null;
}

function NotTodays({ diary, day, today, onOpen, isBegun }: DaysProps & { isBegun: boolean }) {
  const isLate = isBegun ? diary.progress[day]?.late : day < today;
  return (
    <p class="note">
      {isLate ? words.dayIsOver : words.stillCounts}{" "}
      <Button look="button small" onClick={() => onOpen(today)}>
        {words.skipToToday}
      </Button>
    </p>
  );
}

function OpenDay({ diary, day, onOpen }: Omit<DaysProps, "today">) {
  return (
    <Button look="button small" onClick={() => onOpen(day)}>
      {(day in diary.scores ? words.seeDay : words.finishDay)({ date: describeDay(day) })}
    </Button>
  );
}
