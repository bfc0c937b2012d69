// What compiled messages need of a language, and what a sentence cannot do in a catalogue.
import { DIRECTION, LOCALE } from "#words/language";

let plurals: Intl.PluralRules | undefined;
let numbers: Intl.NumberFormat | undefined;

/** `forms` is keyed by plural category, or by an exact count as in "=0". */
export function plural<Form>(count: number, forms: Record<string, Form> & { other: Form }): Form {
  plurals ??= new Intl.PluralRules(LOCALE);
  return forms[`=${count}`] ?? forms[plurals.select(count)] ?? forms.other;
}

export function number(value: number): string {
  numbers ??= new Intl.NumberFormat(LOCALE);
  return numbers.format(value);
}

/** "Ann, Ben and Cy" */
export function listOf(items: string[]): string {
  // Without the mark, a <bdi> round the list would run the way of its first name.
  return (DIRECTION === "rtl" ? "\u200f" : "") + new Intl.ListFormat(LOCALE).format(items.map(isolate));
}

/** What <bdi> does, for plain text: a name in one direction cannot reorder a sentence in the other. */
export function isolate(text: string): string {
  return DIRECTION === "ltr" && !/[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\ud802\ud803\ud83a\ud83b]/.test(text)
    ? text
    : `\u2068${text}\u2069`;
}
