// Runs a worker as a deploy would bundle it, on Miniflare, with the bindings of wrangler.toml and a real disk.
import { execFileSync } from "node:child_process";
import { basename, join } from "node:path";
import { convertV4MiniflareOptions, Miniflare, type V4WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { dataFolder, onStop, SCRATCH } from "./clean-up.ts";
import { buildPastRelease } from "./past-release.ts";

const ENTRIES = {
  matchbox: "src/edge/worker.ts",
  floor: "bench/workers/floor.ts",
  counted: "bench/workers/counted.ts",
  wound: "bench/workers/wound.ts",
};

export interface Server {
  url: string;
  /** Takes a room out of memory and leaves its sockets open, as the runtime does when the room is idle. */
  hibernate(code: string): Promise<void>;
  residentBytes(): number;
  /** Sends workerd a SIGKILL, and starts another on the same data. */
  killAndRestart(): Promise<Server>;
}

const bundles = new Map<string, string>();

export async function startWorker(name: keyof typeof ENTRIES | "past", data = dataFolder()): Promise<Server> {
  const modulesRoot = name === "past" ? buildPastRelease() : ".";
  const scriptPath = name === "past" ? join(modulesRoot, "dist/worker/worker.js") : (bundles.get(name) ?? bundle(name));
  const settings = join(modulesRoot, "wrangler.toml");
  const workerOptions = unstable_getMiniflareWorkerOptions(settings).workerOptions as V4WorkerOptions;
  const { compatibilityDate, durableObjects, ratelimits, assets } = workerOptions;
  const worker = {
    name,
    modules: true,
    modulesRoot,
    scriptPath,
    compatibilityDate,
    durableObjects,
    ratelimits,
    assets,
  };
  const others = workerdProcesses();
  const miniflare = new Miniflare(
    convertV4MiniflareOptions({ ...worker, host: "127.0.0.1", resourcePersistencePath: data }),
  );
  let disposed: Promise<void> | undefined;
  const dispose = () => (disposed ??= miniflare.dispose());
  onStop(dispose);
  const url = (await miniflare.ready).origin;
  const [pid = 0] = [...workerdProcesses().keys()].filter((started) => !others.has(started));
  return {
    url,
    hibernate: (code) => miniflare.unsafeEvictDurableObject(name, "Room", { name: code, webSockets: "hibernate" }),
    residentBytes: () => workerdProcesses().get(pid) ?? Number.NaN,
    async killAndRestart() {
      if (pid === 0) throw new Error("The server's process was not found");
      process.kill(pid, "SIGKILL");
      await dispose();
      return startWorker(name, data);
    },
  };
}

function bundle(name: keyof typeof ENTRIES): string {
  const folder = join(SCRATCH, name);
  execFileSync("wrangler", ["deploy", ENTRIES[name], "--dry-run", "--outdir", folder], { stdio: "pipe" });
  const path = join(folder, `${basename(ENTRIES[name], ".ts")}.js`);
  bundles.set(name, path);
  return path;
}

/** The resident bytes of each workerd that this process started, by process id. */
function workerdProcesses(): Map<number, number> {
  const lines = execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss=,comm="], { encoding: "utf8" }).split("\n");
  const ours = lines
    .filter((line) => line.includes("workerd"))
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([, parent]) => parent === process.pid);
  return new Map(ours.map(([pid = 0, , kibibytes = 0]) => [pid, kibibytes * 1024]));
}
