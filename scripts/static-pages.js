// Writes the pages that have no script, by running the components of web/static in Node.
import { resolve } from "node:path";
import { aliasToWords } from "./words/build.js";

/** Nothing is fetched later on such a page. So lazy chunks are left unbuilt, and their loader, which needs a browser, is too. */
const nothingLazy = {
  name: "nothing-lazy",
  enforce: /** @type {const} */ ("pre"),
  /** @type {(source: string, importer: unknown, options: {kind?: string}) => unknown} */
  resolveId(source, _, { kind }) {
    if (kind === "dynamic-import") return { id: source, external: true };
    return source.endsWith("/use-loaded.ts") ? resolve("web/static/never-loaded.ts") : null;
  },
};

/**
 * One language's pages by their addresses, and the style sheet, fonts and pictures that they name, by their files.
 * @param {string} words The folder of that language's compiled messages.
 * @returns {Promise<{pages: Map<string, string>, assets: Map<string, string | Uint8Array>}>}
 */
export async function buildStaticPages(words) {
  const { build } = await import("vite");
  const result = await build({
    logLevel: "warn",
    plugins: [nothingLazy],
    resolve: { alias: aliasToWords(words) },
    ssr: { noExternal: true },
    build: { ssr: "static/render.tsx", ssrEmitAssets: true, write: false },
  });
  if (!("output" in result)) throw new Error("Vite made no single bundle");
  const [{ code }, ...rest] = result.output;
  const assets = new Map(rest.flatMap((file) => (file.type === "asset" ? [[file.fileName, file.source]] : [])));
  const sheets = [...assets.keys()].filter((name) => name.endsWith(".css")).map((name) => `/${name}`);
  const { renderPages } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  return { pages: renderPages(sheets), assets };
}
