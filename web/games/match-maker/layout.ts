// The grid as geometry: how large its cells are, and which lies beside which.

interface Size {
  width: number;
  height: number;
}

/** The sizes are in pixels. A cell is a card and its share of the gaps, and all of it takes taps. */
interface Layout {
  cell: Size;
  /** The strip above and beside the cards that holds the letters and numbers. */
  gutter: number;
}

const SMALLEST_GUTTER = 14;
/** The grid never changes, so cards change shape to fill the box: up to this many times as long as they are broad. */
const LONGEST_SHAPE = 1.45;

/** Cells are at least 24 px in a box of 210 px or more. On a page zoomed in further they shrink, and stay in view. */
export function fitGrid(box: Size, columns: number, rows: number): Layout {
  const gutter = Math.max(SMALLEST_GUTTER, Math.round(Math.min(box.width, box.height) * 0.04));
  const width = (box.width - gutter) / columns;
  const height = (box.height - gutter) / rows;
  const side = (room: number, otherSide: number) => Math.max(0, Math.floor(Math.min(room, otherSide * LONGEST_SHAPE)));
  return { cell: { width: side(width, height), height: side(height, width) }, gutter };
}

/** Where a key takes the focus from `card`, or `undefined` for a key that does not move it. It stops at the edges. */
export function cardAfterKey(key: string, card: number, columns: number, rows: number): number | undefined {
  const column = card % columns;
  const row = Math.floor(card / columns);
  const at = (toColumn: number, toRow: number) => within(toRow, rows) * columns + within(toColumn, columns);
  const destinations: Record<string, number> = {
    ArrowLeft: at(column - 1, row),
    ArrowRight: at(column + 1, row),
    ArrowUp: at(column, row - 1),
    ArrowDown: at(column, row + 1),
    Home: at(0, row),
    End: at(columns, row),
    PageUp: at(column, 0),
    PageDown: at(column, rows),
  };
  return destinations[key];
}

function within(index: number, count: number): number {
  return Math.max(0, Math.min(index, count - 1));
}
