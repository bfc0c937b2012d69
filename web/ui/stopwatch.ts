import { LOCALE } from "#words/language";
import { number } from "../../src/words/grammar.ts";

/** "1:02.5", or with no `decimals` "1:02". It rounds down, as a stopwatch does. */
export function describeTime(milliseconds: number, decimals = 1): string {
  const unit = 10 ** (3 - decimals);
  const seconds = (Math.floor((milliseconds % 60_000) / unit) * unit) / 1000;
  const digits = { minimumIntegerDigits: 2, minimumFractionDigits: decimals };
  return `${number(Math.floor(milliseconds / 60_000))}:${seconds.toLocaleString(LOCALE, digits)}`;
}
