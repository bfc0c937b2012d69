import { median, percentile } from "./statistics.ts";

export interface Verdict {
  what: string;
  target: string;
  measured: string;
  met: boolean;
}

export interface Findings {
  verdicts: Verdict[];
  /** The figures behind them, as Markdown. */
  details: string;
}

/** Three significant digits, or a whole number if that has more. */
export function figure(value: number): string {
  return value.toLocaleString("en", value < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 });
}

export function atMost(what: string, value: number, limit: number, unit = ""): Verdict {
  const withUnit = (amount: number) => `${figure(amount)} ${unit}`.trim();
  const target = limit === 0 ? "none" : `at most ${withUnit(limit)}`;
  return { what, target, measured: withUnit(value), met: value <= limit };
}

export function below(what: string, ratio: number): Verdict {
  return { what, target: "below 1 ×", measured: `${figure(ratio)} ×`, met: ratio < 1 };
}

export function markdownTable(head: string[], rows: (string | number)[][]): string {
  const line = (cells: (string | number)[]) =>
    `| ${cells.map((cell) => (typeof cell === "number" ? figure(cell) : cell)).join(" | ")} |`;
  return [head, head.map(() => "---"), ...rows].map(line).join("\n");
}

export function verdictTable(verdicts: Verdict[]): string {
  return markdownTable(
    ["What", "Target", "Measured", "Verdict"],
    verdicts.map(({ what, target, measured, met }) => [what, target, measured, met ? "met" : "**not met**"]),
  );
}

export function timesTable(times: Record<string, number[]>): string {
  const row = ([name, samples]: [string, number[]]) => [
    name,
    samples.length,
    median(samples),
    percentile(samples, 90),
    percentile(samples, 99),
  ];
  return markdownTable(["Contender", "Flips", "p50, ms", "p90, ms", "p99, ms"], Object.entries(times).map(row));
}
