import { clsx } from "clsx";
import { useMemo } from "preact/hooks";
import * as words from "#words/week";
import { Link } from "../ui/buttons.tsx";
import { addDays, type Day } from "../ui/calendar.ts";
import type { Diary } from "./diary.ts";
import { keptTheStreak, streakStats } from "./streak.ts";
import styles from "./week.module.css";

/** The streak, over a match for each of the last seven days. It is alight if that day's puzzle was played on time. */
export function Week({ diary, today, calendar }: { diary: Diary; today: Day; calendar: string }) {
  const { streak } = useMemo(() => streakStats(diary, new Date()), [diary, today]);
  return (
    <Link to={calendar} look={styles.root}>
      <svg viewBox="0 0 140 40" aria-hidden="true">
        {[0, 1, 2, 3, 4, 5, 6].map((place) => {
          const isLit = keptTheStreak(diary, addDays(today, place - 6));
          return (
            <g
              key={place}
              class={clsx(!isLit && place < 6 && styles.spent)}
              transform={`translate(${10 + 20 * place})`}
            >
              <rect x="-2" y="18" width="4" height="21" rx="1" />
              {isLit && <path d="M1 1c1 6 7 8 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7l2 3c0-4 1-7 4-10z" />}
              <ellipse cy="18" rx="3.5" ry="4.5" />
            </g>
          );
        })}
      </svg>
      <span>{streak > 0 ? words.streak({ days: streak }) : words.yourCalendar}</span>
    </Link>
  );
}
