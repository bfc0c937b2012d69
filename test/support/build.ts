import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { build } from "vite";

const READS_THE_PAGE = /\/test\/(edge|browser|system|web\/(art|old-browsers))\b/;
/** Any other file, when it is run without one of these, finds English at every language's address. */
const READS_EVERY_LANGUAGE = /\/(languages|browser\/drawing|static-pages|scenes|budget|npm-start|command)\.test\.ts$/;

/** Vitest's global set-up. It builds only what the files of this run read. */
export default async function buildForRun({ vitest }) {
  const files = vitest.state.getPaths();
  if (!files.some((file) => READS_THE_PAGE.test(file))) return;
  await buildForTests(files.some((file) => READS_EVERY_LANGUAGE.test(file)) ? undefined : "en");
}

/** The page, in `language` and English or else in all, and the worker that `startServer` runs with the bindings of wrangler.toml. */
export async function buildForTests(language) {
  const env = { ...process.env, MATCHBOX_LANGUAGES: language };
  execFileSync(process.execPath, ["scripts/build-web.js"], { stdio: "inherit", env });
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
