// Builds the web app and its service worker into dist/web, or with a language as its argument into dist/web-<language>.
// An up-to-date build is left alone, since a running server may be reading it.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { buildWords } from "./words/build.js";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const [language] = process.argv.slice(2);
const words = buildWords(language);
const outDir = resolve(language ? `dist/web-${language}` : "dist/web");
const stamp = `${outDir}-sources.hash`;
const sources = ["web", "src", words]
  .flatMap(filesIn)
  .filter((path) => !path.endsWith(".tsbuildinfo"))
  .concat("vite.config.ts", "scripts/build-web.js", "package-lock.json")
  .sort();
const hash = sources
  .reduce((sum, path) => sum.update(path).update(readFileSync(path)), createHash("sha256"))
  .digest("hex");

if (!existsSync(join(outDir, "index.html")) || !existsSync(stamp) || readFileSync(stamp, "utf8") !== hash) {
  // A test runner sets its own NODE_ENV, and tests should see the bundle that players get.
  process.env.NODE_ENV = "production";
  const { build } = await import("vite");
  const alias = [{ find: /^#words\/(.+)/, replacement: `${words}/$1.ts` }];
  await build({ logLevel: "warn", resolve: { alias }, build: { outDir } });
  const release = nameRelease();
  await build({
    logLevel: "warn",
    define: { RELEASE: JSON.stringify(release) },
    publicDir: false,
    // The page's setting would put Preact in it.
    oxc: { jsxInject: "" },
    build: {
      outDir,
      emptyOutDir: false,
      // A classic script with a fixed name, at the root: that is where browsers look for the next release.
      rolldownOptions: {
        input: "web/service-worker/service-worker.ts",
        output: { format: "iife", entryFileNames: "sw.js" },
      },
    },
  });
  writeFileSync(stamp, hash);
}

/** Names the built page by its content, in its HTML too, and lists what it needs offline. */
function nameRelease() {
  const built = filesIn(outDir).sort();
  const id = built
    .reduce((sum, path) => sum.update(readFileSync(path)), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);
  const page = join(outDir, "index.html");
  writeFileSync(page, readFileSync(page, "utf8").replace("</head>", `  <meta name="release" content="${id}" />\n  $&`));
  const files = built
    .map((path) => path.slice(outDir.length).replaceAll(sep, "/"))
    // Icons and the link preview are for other programs, which fetch them while there is a network.
    .filter((url) => !/^\/(_headers|[^/]+\.png)$/.test(url))
    // Only "/" has the page's headers.
    .map((url) => (url === "/index.html" ? "/" : url));
  return { id, files };
}

/** @param {string} folder */
function filesIn(folder) {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path).isFile());
}
