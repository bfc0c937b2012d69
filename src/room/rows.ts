/**
 * The parts of a room that are stored apart from it, such as a deck or one player's board. Each is read only when it is
 * asked for, and written only when it has changed. Like the rest of a room, this is never changed in place.
 */
export class Rows {
  readonly #readSaved: (key: string) => unknown;
  /** What has yet to be saved. A row that is to be deleted is `undefined`. */
  readonly unsaved: ReadonlyMap<string, unknown>;

  constructor(readSaved: (key: string) => unknown, unsaved: ReadonlyMap<string, unknown> = new Map()) {
    this.#readSaved = readSaved;
    this.unsaved = unsaved;
  }

  get<Row>(key: string): Row | undefined {
    return (this.unsaved.has(key) ? this.unsaved.get(key) : this.#readSaved(key)) as Row | undefined;
  }

  withRows(rows: [key: string, row: unknown][]): Rows {
    return rows.length === 0 ? this : new Rows(this.#readSaved, new Map([...this.unsaved, ...rows]));
  }

  without(keys: string[]): Rows {
    return this.withRows(keys.map((key) => [key, undefined]));
  }

  changedSince(before: Rows): [key: string, row: unknown][] {
    return [...this.unsaved].filter(([key, row]) => row !== before.unsaved.get(key));
  }
}

export const NO_ROWS = new Rows(() => undefined);
