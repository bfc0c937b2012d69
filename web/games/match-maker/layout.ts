interface Size {
  width: number;
  height: number;
}

/** In pixels. A cell is a card and its share of the gaps, and all of it takes taps. */
export interface Layout {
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
