import { clsx } from "clsx";
import { useMemo, useState } from "preact/hooks";
import * as words from "#words/calendar";
import * as dailyWords from "#words/daily";
import { GAMES, type GameId } from "../../../src/games/list.ts";
import { listOf, number } from "../../../src/words/grammar.ts";
import { writesByOtherTabs } from "../../device/storage.ts";
import { succeeds } from "../../device/succeeds.ts";
import { DAILIES } from "../../games/dailies.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import { listGames } from "../../games/list.ts";
import { type Diary, readDiary } from "../../solo/diary.ts";
import { streakStats } from "../../solo/streak.ts";
import { describeBest, Figures } from "../../table/solo-stats.tsx";
import { Link } from "../../ui/buttons.tsx";
import { addDays, type Day, describeDay } from "../../ui/calendar.ts";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { againstPar } from "./summary.ts";
import { latestDays, Trend, usePars } from "./trend.tsx";
import styles from "./calendar.module.css";

/** Such as "2026-03". */
type Month = string;

const A_MONDAY = "2024-01-01";
/** The calendar begins here, or with any earlier day that a link has opened. */
const FIRST_DAY = "2026-01-01";

/** A traveller may have begun a day that has not come here yet. */
export function canBeOpened({ scores, progress }: Diary, day: Day, today: Day): boolean {
  return day <= today || day in scores || day in progress;
}

interface CalendarProps {
  game: GameId;
  settings: DailySettings;
  today: Day;
  askedFor: Month;
}

/** A month of one game's puzzles, each against its par. */
export function Calendar({ game, settings, today, askedFor }: CalendarProps) {
  const diary = useMemo(() => readDiary(game), [writesByOtherTabs.value]);
  const { streak, longestStreak, best } = useMemo(() => streakStats(diary, new Date()), [diary, today]);
  const latest = useMemo(() => latestDays(diary), [diary]);
  const months = useMemo(() => monthsOf(diary, today), [diary, today]);
  const [month, setMonth] = useState(within(months, askedFor));
  const days = Array.from({ length: 31 }, (_, index) => addDays(`${month}-01`, index)).filter((day) =>
    day.startsWith(month),
  );
  const pars = usePars(game, settings, [...days.filter((day) => day in diary.scores), ...latest]);
  const firstColumn = new Date(`${month}-01`).getUTCDay() || 7;

  // The address follows the month, for Back and a reload. `navigate` would draw the page afresh, and lose the focus.
  function showMonth(chosen: Month): void {
    setMonth(chosen);
    succeeds(() => history.replaceState(history.state, "", `/daily/${game}/${chosen}`));
  }

  return (
    <MessagePage>
      <Heading look={styles.title}>{words.title({ game: GAMES[game].title })}</Heading>
      <Figures
        figures={[
          dailyWords.streak({ days: streak }),
          dailyWords.longestStreak({ days: longestStreak }),
          describeBest(best ?? undefined),
        ]}
      />
      <MonthPicker month={month} months={months} onChange={showMonth} />
      <ol class={clsx("plain-list", styles.month)}>
        {[0, 1, 2, 3, 4, 5, 6].map((weekday) => (
          <li key={weekday} class={styles.weekday} aria-hidden="true">
            {describeDay(addDays(A_MONDAY, weekday), { weekday: "narrow" })}
          </li>
        ))}
        {days.map((day, index) => (
          <li key={day} style={index === 0 ? { "--column": String(firstColumn) } : undefined}>
            <DayCell game={game} settings={settings} diary={diary} day={day} today={today} par={pars.get(day)} />
          </li>
        ))}
      </ol>
      <small class="quiet">
        {words.key} {diary.alongside && words.keyToThree}
      </small>
      <Trend diary={diary} days={latest} pars={pars} />
      <div class={clsx("links", styles.onward)}>
        {listGames().map(
          ([other, { title }]) =>
            DAILIES[other] &&
            other !== game && (
              <Link key={other} to={`/daily/${other}/${month}`}>
                {words.title({ game: title })}
              </Link>
            ),
        )}
        <Link to="/">{dailyWords.goHome}</Link>
      </div>
    </MessagePage>
  );
}

interface Months {
  first: Month;
  last: Month;
}

function monthsOf({ scores, progress }: Diary, today: Day): Months {
  const [first = FIRST_DAY] = [FIRST_DAY, today, ...Object.keys(scores), ...Object.keys(progress)].sort();
  return { first: first.slice(0, 7), last: addDays(today, 1).slice(0, 7) };
}

function within({ first, last }: Months, month: Month): Month {
  return month < first ? first : month > last ? last : month;
}

function MonthPicker({ month, months, onChange }: { month: Month; months: Months; onChange(month: Month): void }) {
  const turn = (label: string, sign: string, days: number) => {
    const to = within(months, addDays(`${month}-15`, days).slice(0, 7));
    const isThere = to !== month;
    return (
      <button
        type="button"
        class="icon-button"
        aria-label={label}
        aria-disabled={!isThere}
        onClick={() => isThere && onChange(to)}
      >
        {sign}
      </button>
    );
  };
  return (
    <div class={styles.monthPicker}>
      {turn(words.yearBefore, "«", -365)}
      {turn(words.monthBefore, "‹", -30)}
      <h2 aria-live="polite">{describeDay(`${month}-01`, { month: "short", year: "numeric" })}</h2>
      {turn(words.monthAfter, "›", 30)}
      {turn(words.yearAfter, "»", 365)}
    </div>
  );
}

interface DayCellProps extends Omit<CalendarProps, "askedFor"> {
  diary: Diary;
  day: Day;
  /** The day's par, once it has been worked out. */
  par: number | undefined;
}

function DayCell({ game, settings, diary, day, today, par }: DayCellProps) {
  const date = <small aria-hidden="true">{number(Number(day.slice(8)))}</small>;
  if (!canBeOpened(diary, day, today)) return <span class={styles.day}>{date}</span>;

  const score = diary.scores[day];
  const isBegun = !score && day in diary.progress;
  const hasThree = day in (diary.alongside?.scores ?? {});
  const verdict = score && par !== undefined ? againstPar({ ...score, par }) : undefined;
  const facts = [
    score ? settings.describeSlips({ count: score.slips }) : isBegun ? words.begun : words.notPlayed,
    verdict && dailyWords.verdict(verdict),
    score?.late && dailyWords.playedLate,
    hasThree && words.threeSolved,
  ].filter((fact) => typeof fact === "string");
  const side = verdict && { under: styles.under, other: styles.level, over: styles.over }[verdict.side];
  const look = clsx(styles.day, styles.playable, side, score?.late && styles.late, day === today && styles.today);
  return (
    <Link to={`/daily/${game}/${day}`} look={look}>
      {date}
      <b aria-hidden="true" dir="ltr">
        {verdict
          ? { under: "−", over: "+", other: "" }[verdict.side] + number(verdict.by)
          : isBegun
            ? "…"
            : hasThree && "✓"}
      </b>
      <span class="visually-hidden">{words.dayIs({ date: describeDay(day), facts: listOf(facts) })}</span>
    </Link>
  );
}
