// `npm run dev`: Vite's server shows each saved edit at once, and passes /api on to the worker, which runs in workerd.
// Pages come from Vite, so they have no service worker, link preview or Content-Security-Policy. `npm start` has those.
import { parseArgs } from "node:util";
import { getMimeType } from "hono/utils/mime";
import { createServer } from "vite";
import { unstable_startWorker } from "wrangler";
import { staticPathOf } from "../src/protocol/static-pages.ts";
import { buildStaticPages } from "./static-pages.js";
import { aliasToWords, buildWords } from "./words/build.js";
import { documentFiller, inHtml } from "./words/document.js";

const { values: flags } = parseArgs({
  options: { port: { type: "string", default: "5173" }, language: { type: "string", default: "en" } },
});

const worker = await unstable_startWorker({
  config: "wrangler.toml",
  // With the build command of wrangler.toml, each edit to a screen would build every language and drop every socket.
  build: { custom: { command: "" } },
  assets: "web/public",
  dev: { server: { hostname: "127.0.0.1", port: 0 }, inspector: false, logLevel: "warn" },
});

const words = buildWords(flags.language);
const fill = await documentFiller(words);
/** @type {Map<string, string | Uint8Array>} */
let staticAssets = new Map();

/**
 * A page with no script is built again each time that it is asked for, so a reload shows an edit.
 * @type {import("vite").Connect.NextHandleFunction}
 */
function serveStaticPages({ url = "" }, response, next) {
  const [asset, path] = [staticAssets.get(url.slice(1)), staticPathOf(url.replace(/\?.*/, ""))];
  if (asset) return void response.setHeader("Content-Type", getMimeType(url) ?? "").end(asset);
  if (!path) return next();
  buildStaticPages(words).then(({ pages, assets }) => {
    staticAssets = assets;
    response.end(pages.get(path));
  }, next);
}

const server = await createServer({
  resolve: { alias: aliasToWords(words) },
  plugins: [
    { name: "document-words", transformIndexHtml: (html) => fill(html, inHtml) },
    { name: "static-pages", configureServer: ({ middlewares }) => void middlewares.use(serveStaticPages) },
  ],
  server: { port: Number(flags.port), proxy: { "/api/": { target: (await worker.url).origin, ws: true } } },
});

server.watcher.add(["src", "translations"]).on("all", (_, path) => {
  if (!/(\.words|messages)\.json$/.test(path)) return;
  try {
    buildWords(flags.language);
  } catch (error) {
    server.config.logger.error(String(error));
  }
});

await server.listen();
server.printUrls();
