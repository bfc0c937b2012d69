// A list that a program saved as JSON: records, rows, or one object whose keys are the first sides.

import { filledCells, MOST_COLUMNS, MOST_ROWS, type Table } from "./table.ts";

const isObject = (value: unknown): value is Record<string, unknown> => typeof value === "object" && value !== null;
const cellOf = (value: unknown): string =>
  (Array.isArray(value) ? value : [value]).filter((part) => ["string", "number"].includes(typeof part)).join(", ");

function parsed(text: string): unknown {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

export function tableOfJson(text: string): Table | undefined {
  const whole = parsed(text);
  if (!isObject(whole)) return undefined;
  // The records may be in named groups, as in {"words": […]}.
  const records = (Array.isArray(whole) ? whole : Object.values(whole).flat()).filter(isObject).slice(0, MOST_ROWS);
  const keys = [...new Set(records.flatMap(Object.keys))].slice(0, MOST_COLUMNS);
  const values = records.length > 0 ? records.map((record) => keys.map((key) => record[key])) : Object.entries(whole);
  const rows = values.slice(0, MOST_ROWS).map((cells, at) => ({ line: at + 1, cells: cells.map(cellOf) }));
  return {
    rows: rows.filter((row) => filledCells(row).length > 0),
    names: Array.isArray(records[0]) ? [] : keys,
    choices: { rowsAbove: 0 },
  };
}
