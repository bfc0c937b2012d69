import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { build } from "vite";

/** Once for a run: the page, and the worker that `startServer` runs with the bindings of wrangler.toml. */
export default async function buildForTests() {
  execFileSync(process.execPath, ["scripts/build-web.js"], { stdio: "inherit" });
  mkdirSync("dist/test", { recursive: true });
  await build({
    configFile: false,
    logLevel: "warn",
    build: {
      lib: { entry: "test/support/windable-worker.ts", formats: ["es"], fileName: "worker" },
      rolldownOptions: { external: [/^cloudflare:/] },
      target: "esnext",
      minify: false,
      outDir: "dist/test",
      emptyOutDir: false,
    },
  });

  const bindings = "dist/test/miniflare.json";
  if (existsSync(bindings) && statSync(bindings).mtimeMs > statSync("wrangler.toml").mtimeMs) return;
  const { miniflareOptions } = await import("../../scripts/miniflare-options.js");
  writeFileSync(bindings, JSON.stringify(miniflareOptions()));
}
