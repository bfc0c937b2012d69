import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    globalSetup: ["test/support/build.ts"],
    projects: [
      {
        test: {
          name: "pure",
          include: ["test/**/*.test.ts"],
          exclude: ["test/{edge,browser,system}/**"],
          testTimeout: 120_000,
          // Node runs the rules itself, several times faster than through Vite's module runner.
          server: { deps: { external: [/\/src\/.*\.ts$/] } },
          isolate: false,
        },
      },
      {
        plugins: [cloudflareTest({ wrangler: { configPath: "wrangler.toml" } })],
        test: { name: "edge", include: ["test/edge/**/*.test.ts"], testTimeout: 120_000 },
      },
      {
        test: {
          name: "browser",
          include: ["test/{browser,system}/**/*.test.ts"],
          globalSetup: ["test/support/install-browsers.ts"],
          // Games run on real clocks, so these tests wait until the others have left the processor.
          sequence: { groupOrder: 1 },
          maxWorkers: 3,
          testTimeout: 300_000,
          hookTimeout: 300_000,
          expect: { poll: { timeout: 20_000 } },
        },
      },
    ],
  },
});
