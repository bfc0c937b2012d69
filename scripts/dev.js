// `npm run dev`: Vite's server shows each saved edit at once, and passes /api on to the worker, which runs in workerd.
// Pages come from Vite, so they have no service worker, link preview or Content-Security-Policy. `npm start` has those.
import { parseArgs } from "node:util";
import { createServer } from "vite";
import { unstable_startWorker } from "wrangler";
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
const server = await createServer({
  resolve: { alias: aliasToWords(words) },
  plugins: [{ name: "document-words", transformIndexHtml: (html) => fill(html, inHtml) }],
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
