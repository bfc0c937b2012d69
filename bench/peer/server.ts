// The peer's process. With a folder as its argument, it is durable.
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Server, SocketIO } from "boardgame.io/dist/cjs/server.js";
import { peerRace } from "./game.ts";

type PubSub = NonNullable<NonNullable<ConstructorParameters<typeof SocketIO>[0]>["pubSub"]>;

/**
 * boardgame.io broadcasts first and stores afterwards, whatever its store is, so a crash can lose a move that players
 * have seen. Here the write stands in the way of the broadcast, as in a Durable Object. It is the cheapest one that is
 * durable: one row, in SQLite's write-ahead log, synced to disk. Reads, the move log and metadata stay in memory.
 */
function durableBeforeBroadcast(folder: string): PubSub {
  const database = new DatabaseSync(join(folder, "peer.sqlite"));
  database.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  database.exec("CREATE TABLE matches (id TEXT PRIMARY KEY, state TEXT) WITHOUT ROWID");
  const save = database.prepare("INSERT INTO matches VALUES (?, ?) ON CONFLICT DO UPDATE SET state = excluded.state");
  const subscribers = new Map<string, Parameters<PubSub["subscribe"]>[1]>();
  return {
    subscribe: (channel, subscriber) => void subscribers.set(channel, subscriber),
    unsubscribeAll: (channel) => void subscribers.delete(channel),
    publish(channel, payload) {
      if (payload.type === "update") save.run(payload.args[0], JSON.stringify(payload.args[1]));
      subscribers.get(channel)?.(payload);
    },
  };
}

const [folder] = process.argv.slice(2);
const transport = new SocketIO(folder ? { pubSub: durableBeforeBroadcast(folder) } : {});
const listener = Server({ games: [peerRace], origins: false, transport }).app.listen(0, "127.0.0.1", () =>
  process.send?.((listener.address() as AddressInfo).port),
);
process.on("disconnect", () => process.exit());
