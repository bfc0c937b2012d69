/** One line of the table. */
export interface Result {
  what: string;
  value: number;
  unit?: string;
  /** A figure with neither is only reported. */
  atMost?: number;
  atLeast?: number;
  /** The figures that `value` comes from. */
  from: string;
}

/** Three significant digits, or a whole number if that has more. */
export function figure(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function ratio(what: string, [one, other]: [number, number], unit: string, atMost?: number): Result {
  return { what, value: one / other, unit: "×", atMost, from: `${figure(one)} to ${figure(other)} ${unit}` };
}

export function resultsTable(results: Result[]): string {
  const rows = results.map(({ what, value, unit = "", atMost, atLeast, from }) => {
    const withUnit = (amount: number) => `${figure(amount)} ${unit}`.trim();
    const target =
      atMost !== undefined ? `≤ ${withUnit(atMost)}` : atLeast !== undefined ? `≥ ${withUnit(atLeast)}` : "";
    const isMet = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
    return [what, target, isMet ? withUnit(value) : `**${withUnit(value)}, missed**`, from];
  });
  const head = ["What", "Target", "Result", "From"];
  return [head, head.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The page, with `report` in place of all that stands between "Results" and the next heading. */
export function withResults(page: string, report: string): string {
  return page.replace(/(?<=^## Results\n\n).*?(?=\n\n## )/ms, () => report);
}
