import { LOCALE } from "#words/language";

const WHOLE_DATE = { day: "numeric", month: "long", year: "numeric" } as const;

/** A day on the device's own calendar, such as "2026-03-09". */
export type Day = string;

export function dayOf(moment: Date): Day {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}

/** Browsers differ on 30 February: some refuse it, and some read it as a day in March. */
export function isDay(text: string): boolean {
  const [, month] = /^\d{4}-(\d\d)-\d\d$/.exec(text) ?? [];
  return month !== undefined && new Date(text).getUTCMonth() + 1 === Number(month);
}

/** Days are added in UTC, where every day has 24 hours. */
export function addDays(day: Day, days: number): Day {
  return new Date(Date.parse(day) + days * 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
}

export function dayBefore(day: Day): Day {
  return addDays(day, -1);
}

/** "9 March 2026", or only the `parts` that are asked for. */
export function describeDay(day: Day, parts: Intl.DateTimeFormatOptions = WHOLE_DATE): string {
  return new Date(day).toLocaleDateString(LOCALE, { ...parts, timeZone: "UTC" });
}

/** "Sat 9 Jan, 23:59", in this device's time zone. */
export function describeMoment(moment: number): string {
  const parts = { weekday: "short", day: "numeric", month: "short", hour: "numeric", minute: "2-digit" } as const;
  return new Date(moment).toLocaleString(LOCALE, parts);
}
