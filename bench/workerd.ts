// Runs a worker on Miniflare, with the bindings of wrangler.toml and a real disk.
import { readFileSync } from "node:fs";
import { convertV4MiniflareOptions, Miniflare } from "miniflare";
import { transformWithOxc } from "vite";
import { dataFolder, onStop } from "./clean-up.ts";

const running = new Map<string, Miniflare>();

/** The very bundle that a deploy uploads. Returns its URL. */
export function startMatchbox(): Promise<string> {
  return start(readFileSync("dist/worker/worker.js", "utf8"));
}

export async function startFloor(): Promise<string> {
  const path = "bench/workers/floor.ts";
  const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
  return start(code, { durableObjects: { ROOMS: { className: "Room", useSQLite: true } } });
}

async function start(script: string, overrides = {}): Promise<string> {
  const settings = JSON.parse(readFileSync("dist/worker/miniflare.json", "utf8"));
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({
      ...settings,
      ...overrides,
      assets: { ...settings.assets, directory: "dist/web" },
      modules: true,
      script,
      host: "127.0.0.1",
      resourcePersistencePath: dataFolder(),
      cf: false,
      logRequests: false,
    }),
  );
  onStop(() => miniflare.dispose());
  const { origin } = await miniflare.ready;
  running.set(origin, miniflare);
  return origin;
}

/** Puts a room to sleep, as ten idle seconds would. Its sockets stay open. */
export async function evictRoom(url: string, code: string): Promise<void> {
  const { name = "" } = JSON.parse(readFileSync("dist/worker/miniflare.json", "utf8"));
  await running.get(url)?.unsafeEvictDurableObject(name, "Room", { name: code, webSockets: "hibernate" });
}
