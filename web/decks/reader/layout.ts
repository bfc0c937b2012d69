// Guesses which rows are a title or headings, and which two columns hold the faces. The page shows each guess.

import { filledCells, type Row } from "./rows.ts";

export type Columns = [number, number];

/** How far down a list may begin. */
export const MOST_ROWS_ABOVE = 8;

/** What people write over a column, in the languages that they most often teach. */
const HEADINGS = new Set(
  `term definition front back word translation meaning question answer prompt sum result picture country capital symbol
  english spanish french german italian portuguese dutch polish russian arabic japanese chinese korean latin
  término definición palabra traducción pregunta respuesta español inglés terme définition mot traduction réponse
  français anglais begriff wort übersetzung frage antwort vorderseite rückseite deutsch englisch italiano português
  palavra tradução pergunta resposta слово перевод вопрос ответ كلمة الكلمة الترجمة المعنى 単語 意味 日本語 英語
  单词 中文 英文 단어 뜻`.split(/\s+/),
);

/** How many rows stand above the first pair. Only a table is likely to have headings that we do not know. */
export function guessRowsAbove(rows: Row[], isTable: boolean): number {
  const isWide = (row: Row) => filledCells(row).length > 1;
  const firstWide = rows.findIndex(isWide);
  const isMostlyPairs = rows.filter(isWide).length * 2 > rows.length;
  if (!isMostlyPairs || firstWide >= MOST_ROWS_ABOVE) return 0;

  const headings = rows.slice(0, MOST_ROWS_ABOVE).findIndex((row, index) => {
    const followsGap = row.line > (rows[index - 1]?.lastLine ?? 0) + 1;
    const mayBe = index === firstWide || (isTable && followsGap && isWide(row));
    const followsPairs = rows.slice(0, index).filter(isWide).length > 1;
    const looksLike = isTable && !followsPairs && standsOut(row, rows.slice(index + 1));
    return mayBe && (namesColumns(row, isTable) || looksLike);
  });
  return headings < 0 ? firstWide : headings + 1;
}

function namesColumns(row: Row, isTable: boolean): boolean {
  const cells = filledCells(row).map((cell) => cell.trim().toLowerCase());
  const known = cells.filter((cell) => HEADINGS.has(cell) || HEADINGS.has(cell.replace(/s$/, ""))).length;
  return known >= 2 || (isTable && known === 1 && cells.length > 2);
}

/** Whether a row looks like headings: words over a column of numbers, or capitals over rows that have none. */
function standsOut(row: Row, below: Row[]): boolean {
  const isCapitalised = (cell: string) => /^\s*\p{Lu}/u.test(cell);
  const isOverNumbers = (cell: string, column: number) =>
    /^\D+$/.test(cell) && below.every(({ cells }) => /^\s*-?\d/.test(cells[column] ?? ""));
  const hasOnlyCapitals =
    filledCells(row).every(isCapitalised) &&
    !below.some((other) => filledCells(other).slice(0, 2).every(isCapitalised));
  return below.length >= 3 && (row.cells.some(isOverNumbers) || hasOnlyCapitals);
}

/** The columns that have anything in them, in order. */
export function columnsOf(rows: Row[]): number[] {
  const filled = new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, column) => (cell.trim() ? column : []))));
  return [...filled].sort((one, other) => one - other);
}

/** The first two columns, apart from one that only numbers the rows. */
export function guessColumns(rows: Row[], unwanted: number[]): Columns {
  const columns = columnsOf(rows).filter((column) => !unwanted.includes(column));
  const isNumbered =
    columns.length > 2 && rows.every(({ cells }, index) => Number(cells[columns[0] ?? 0]) === index + 1);
  const [first = 0, second = first + 1] = columns.slice(isNumbered ? 1 : 0);
  return [first, second];
}
