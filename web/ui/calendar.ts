import { LANGUAGE } from "#words/language";

/** The English catalogues are British, and a plain "en" would write an American date. */
const LOCALE = LANGUAGE === "en" ? "en-GB" : LANGUAGE;

/** A day on the device's own calendar, such as "2026-03-09". */
export type Day = string;

export function dayOf(moment: Date): Day {
  return new Date(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate())).toISOString().slice(0, 10);
}

/** Counted in UTC, where every day has 24 hours. */
export function dayBefore(day: Day): Day {
  return new Date(Date.parse(day) - 24 * 60 * 60 * 1000).toISOString().slice(0, 10);
}

/** "9 March 2026" */
export function describeDay(day: Day): string {
  return new Date(day).toLocaleDateString(LOCALE, { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });
}
