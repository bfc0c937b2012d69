import { useEffect, useState } from "preact/hooks";
import * as words from "#words/calendar";
import type { GameId } from "../../../src/games/list.ts";
import type { DailySettings } from "../../games/game-ui.ts";
import type { Diary } from "../../solo/diary.ts";
import { parOf } from "../../solo/puzzle.ts";
import { hasAScore } from "../../solo/streak.ts";
import type { Day } from "../../ui/calendar.ts";
import styles from "./trend.module.css";

/** The latest so many puzzles are set against as many before them. */
const SPAN = 7;

/** A par takes a whole game to work out, so only those on show are, and one at a time. */
export function usePars(game: GameId, settings: DailySettings, days: Day[]): Map<Day, number> {
  const [pars, setPars] = useState(new Map<Day, number>());
  const day = days.find((wanted) => !pars.has(wanted));
  useEffect(() => {
    if (day) setPars(new Map(pars).set(day, parOf({ game, settings, day })));
  }, [day]);
  return pars;
}

/** The days that the trend is drawn from, the earliest first. */
export function latestDays({ scores }: Diary): Day[] {
  return Object.keys(scores)
    .sort()
    .slice(-2 * SPAN);
}

/** `overPar` is each puzzle's slips less its par, the earliest first. */
export function describeTrend(overPar: number[]): string[] {
  const mean = (values: number[]) => Math.round((10 * values.reduce((sum, one) => sum + one)) / values.length) / 10;
  const [earlier, latest] = [overPar.slice(0, -SPAN), overPar.slice(-SPAN)];
  const now = mean(latest);
  const side = now < 0 ? "under" : now > 0 ? "over" : "other";
  const average = words.average({ count: latest.length, side, by: Math.abs(now) });
  if (earlier.length === 0) return [average];
  const gain = Math.round(10 * (mean(earlier) - now)) / 10;
  const way = gain > 0 ? "better" : gain < 0 ? "worse" : "other";
  return [average, words.change({ way, by: Math.abs(gain) })];
}

export function Trend({ diary, days, pars }: { diary: Diary; days: Day[]; pars: Map<Day, number> }) {
  if (days.length === 0) return hasAScore(diary) ? null : <p>{words.nothingYet}</p>;
  if (!days.every((day) => pars.has(day))) return <section class={styles.root} />;

  const overPar = days.map((day) => (diary.scores[day]?.slips ?? 0) - (pars.get(day) ?? 0));
  const [top, bottom] = [Math.max(1, ...overPar), Math.min(-1, ...overPar)];
  const scale = 40 / (top - bottom);
  return (
    <section class={styles.root} aria-label={words.trend}>
      <svg viewBox={`0 ${-top * scale - 2} 280 44`} aria-hidden="true">
        <path d="M0 0H280" />
        {overPar.map((over, index) => (
          <rect
            key={index}
            class={over > 0 ? styles.over : over < 0 ? styles.under : styles.level}
            x={143 + 20 * index - 10 * overPar.length}
            y={Math.min(0, -over * scale) - 1}
            width="14"
            height={Math.abs(over) * scale + 2}
          />
        ))}
      </svg>
      {describeTrend(overPar).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </section>
  );
}
