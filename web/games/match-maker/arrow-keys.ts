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
