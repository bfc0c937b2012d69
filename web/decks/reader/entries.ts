// What becomes of each row: a pair, or a reason why it is left out. No row stops another.

import { DECK_LIMITS, type Pair, pictureOn } from "../../../src/games/deck.ts";
import { cleanFace } from "../../../src/games/deck-checks.ts";
import { fitsIn, isBlank } from "../../../src/words/typed.ts";
import { countMeanings, headingIn } from "./headings.ts";
import type { Columns, Row } from "./table.ts";

export type LeftOut =
  | Exclude<Row["mark"], "used" | undefined>
  | "lesson"
  | "blank"
  | "one-side"
  | "too-long"
  | "error"
  | "garbled"
  | "repeat"
  | "too-many";

export type Entry = { row: Row; pair: Pair; leftOut?: undefined } | { row: Row; leftOut: LeftOut };

/** Whether a person's word is enough to put such a row in the deck. */
export const canBeUsed = (reason: LeftOut): boolean => !["blank", "too-long", "repeat", "too-many"].includes(reason);

const SPREADSHEET_ERROR = /^#(?:N\/A|REF!|DIV\/0!|VALUE!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!)$/;
/** A character that could not be decoded, or UTF-8 that was once read as Windows-1252. */
const GARBLED = /\ufffd|[Â-ÅÐÑ][¡-¿œŸ–„“€]|â€/;

/** `null` if it is too long. Cleaning is slow for a long run of accents, so sheer length is refused first. */
function faceOf(cell = ""): string | null {
  const { faceCharacters, faceBytes } = DECK_LIMITS;
  const text = cell.trim();
  if (text.length > faceBytes) return null;
  const face = cleanFace(text);
  if (face.length > faceCharacters && !fitsIn(face, faceCharacters, faceBytes)) return null;
  return isBlank(face) ? "" : face;
}

/** A table is read again at each key that is typed below it, and its rows stay the same objects. */
const cleaned = new WeakMap<Row, (string | null)[]>();

function faceIn(row: Row, column: number): string | null {
  const faces = cleaned.get(row) ?? [];
  cleaned.set(row, faces);
  if (faces[column] === undefined) faces[column] = faceOf(row.cells[column]);
  return faces[column] ?? null;
}

const isPicture = (face: string) => Boolean(pictureOn(face)) || /^\P{L}*\p{Extended_Pictographic}\P{L}*$/u.test(face);

/** `headings` is the row that names the columns, if one does. */
export function entriesOf(rows: Row[], rowsAbove: number, columns: Columns, headings: Row | undefined): Entry[] {
  const keyOf = (row: Row) => columns.map((column) => faceIn(row, column)).join("\n");
  const headingsKey = headings && keyOf(headings);
  const seen = new Set<string>();

  function read(row: Row, at: number): Pair | LeftOut {
    const { mark, cells } = row;
    if (mark === "unused" || mark === "heading" || mark === "hidden") return mark;
    if (seen.size > DECK_LIMITS.mostPairs) return "too-many";
    const [first, second] = [faceIn(row, columns[0]), faceIn(row, columns[1])];
    if (first === null || second === null) return "too-long";
    if (!first && !second) return "blank";
    const pair: Pair = [first || second, second || first];
    if (mark !== "used") {
      const beginsTable = headings && row.line > (rows[at - 1]?.line ?? 0) + 1;
      if (keyOf(row) === headingsKey || (beginsTable && countMeanings(pair.map(headingIn)) > 1)) return "heading";
      if (!(first && second) && !isPicture(pair[0])) return "one-side";
      if (pair.some((face) => SPREADSHEET_ERROR.test(face))) return "error";
      if (pair.some((face) => GARBLED.test(face))) return "garbled";
      const isHeaded = cells.length > 2 && cells.length <= (headings?.cells.length ?? 0);
      if (mark && !(mark === "extra-cells" && isHeaded)) return mark;
    }
    if (seen.has(pair.join("\n"))) return "repeat";
    return seen.add(pair.join("\n")).size > DECK_LIMITS.mostPairs ? "too-many" : pair;
  }

  return rows.map((row, at) => {
    const found = at < rowsAbove ? "heading" : read(row, at);
    return typeof found === "string" ? { row, leftOut: found } : { row, pair: found };
  });
}
