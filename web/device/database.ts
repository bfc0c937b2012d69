// What is too large for `deviceStore` lies in IndexedDB. All tables share one object store, so a new table needs no
// upgrade of the database, which an open tab could block.

import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { newId } from "./ids.ts";
import { deviceStore, noteKeptChange, writesByOtherTabs } from "./storage.ts";

const STORE = "rows";
/** The version of the envelope around each row. */
const VERSION = 1;

export type Rows<Row> = Record<string, Row>;

export interface Table<Row> {
  /** Where the database is blocked, there are no rows. */
  read(): Promise<Rows<Row>>;
  /**
   * Reads, changes and writes in one transaction, so that no other tab comes between. A row that stays the same object
   * is not written. Returns whether all was saved: where the database is blocked or full, nothing is.
   */
  update(change: (rows: Rows<Row>) => Rows<Row>): Promise<boolean>;
  /** Changes whenever any tab has changed a row. */
  stamp: ReadonlySignal<unknown>;
}

interface TableOptions<Row> {
  /** A stored row that does not fit is left alone, since a later release may have written it. */
  schema: v.GenericSchema<unknown, Row>;
  /** The rows go in no export, so a change to them is no reason to update the spare copy. */
  staysHere?: true;
  /**
   * Rows that an earlier release left elsewhere. They count as rows until they are saved here, and are only then
   * forgotten there. Their keys must always be the same, so that a migration which is cut off, or run twice, is harmless.
   */
  earlier?: { read(): Rows<Row>; forget(saved: Rows<Row>): void };
}

export function table<Row>(name: string, { schema, staysHere, earlier }: TableOptions<Row>): Table<Row> {
  const ownWrites = signal(0);
  const stampKey = `changed:${name}`;
  const wholeTable = () => IDBKeyRange.bound([name], [name, []]);
  const envelopeSchema = v.object({ key: v.string(), version: v.literal(VERSION), row: schema });

  function rowsIn(envelopes: unknown[]): Rows<Row> {
    const parsed = envelopes.map((envelope) => v.safeParse(envelopeSchema, envelope, { abortEarly: true }));
    return Object.fromEntries(parsed.flatMap(({ success, output }) => (success ? [[output.key, output.row]] : [])));
  }

  async function update(change: (rows: Rows<Row>) => Rows<Row>): Promise<boolean> {
    const inherited = earlier?.read() ?? {};
    const writes = await inDatabase(async (database) => {
      const { store, done } = database.transaction(STORE, "readwrite", { durability: "strict" });
      const write = async () => {
        const before = rowsIn(await store.getAll(wholeTable()));
        const after = change({ ...inherited, ...before });
        const changed = Object.keys({ ...before, ...after }).filter((key) => before[key] !== after[key]);
        return Promise.all(
          changed.map((key) =>
            key in after ? store.put({ name, key, version: VERSION, row: after[key] }) : store.delete([name, key]),
          ),
        );
      };
      const [written] = await Promise.all([write(), done]);
      return written.length;
    });
    if (writes === undefined) return false;
    if (Object.keys(inherited).length > 0) earlier?.forget(inherited);
    if (writes > 0) announce();
    return true;
  }

  function announce(): void {
    // IndexedDB tells other tabs nothing, and Safari 15.0 has no BroadcastChannel.
    deviceStore.write(stampKey, newId());
    ownWrites.value++;
    if (!staysHere) noteKeptChange();
  }

  return {
    async read() {
      const inherited = earlier?.read() ?? {};
      const isMigrated = Object.keys(inherited).length === 0 || (await update((rows) => rows));
      const stored = await inDatabase(async (database) => {
        const { store, done } = database.transaction(STORE);
        const [envelopes] = await Promise.all([store.getAll(wholeTable()), done]);
        return envelopes;
      });
      return { ...(!isMigrated && inherited), ...rowsIn(stored ?? []) };
    },
    update,
    stamp: computed(() => {
      writesByOtherTabs.value;
      ownWrites.value;
      return deviceStore.read(stampKey);
    }),
  };
}

/** `undefined` if the browser refuses. Each use connects afresh, since Safari drops the connections of a hidden page. */
async function inDatabase<Result>(use: (database: IDBPDatabase) => Promise<Result>): Promise<Result | undefined> {
  let database: IDBPDatabase | undefined;
  try {
    database = await openDB("matchbox", 1, {
      upgrade: (created) => void created.createObjectStore(STORE, { keyPath: ["name", "key"] }),
    });
    return await use(database);
  } catch {
    return undefined;
  } finally {
    database?.close();
  }
}
