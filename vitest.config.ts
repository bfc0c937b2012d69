import { availableParallelism } from "node:os";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { LongestFirst } from "./test/support/longest-first.ts";

// A run starts Node a hundred times, mostly to load Miniflare.
process.env.NODE_COMPILE_CACHE ??= `${import.meta.dirname}/dist/test/compiled`;

// A heap that starts small is collected again and again as it grows.
const execArgv = ["--min-semi-space-size=32", "--initial-old-space-size=500"];

export default defineConfig({
  test: {
    globalSetup: ["test/support/build.ts"],
    // More than the cores, since a browser test also waits.
    maxWorkers: Math.min(availableParallelism() + 2, 8),
    sequence: { sequencer: LongestFirst },
    projects: [
      {
        test: {
          name: "pure",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{edge,browser,system}/**"],
          testTimeout: 120_000,
          // Node runs the rules itself, several times faster than through Vite's module runner.
          server: { deps: { external: [/\/src\/.*\.ts$/] } },
          execArgv,
          isolate: false,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        // Every test has a room and an address of its own, so files can share a runtime.
        test: { name: "edge", include: ["test/edge/**/*.test.ts"], testTimeout: 120_000, isolate: false },
      },
      {
        test: {
          name: "browser",
          include: ["test/{browser,system}/**/*.test.ts"],
          globalSetup: ["test/support/set-up-browsers.ts"],
          // Playwright is loaded once for a worker, not once for a file.
          isolate: false,
          execArgv,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
