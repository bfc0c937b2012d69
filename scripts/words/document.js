// A Vite plugin for the words that are read before any script runs: those of index.html and of the manifest.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** @param {string} text */
const escapeHtml = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/**
 * Fills each `{{key}}` from document.words.json, in the language that `#words` stands for in this build.
 * @returns {import("vite").Plugin}
 */
export function documentWords() {
  /** @type {Record<string, string>} */
  const words = {};
  let hasPage = false;
  return {
    name: "document-words",
    async buildStart() {
      for (const name of ["document", "language"]) {
        const module = await this.resolve(`#words/${name}`, import.meta.filename);
        if (module) Object.assign(words, await import(pathToFileURL(module.id).href));
      }
    },
    transformIndexHtml(html) {
      hasPage = true;
      const inLanguage = html.replace('lang="en"', `lang="${words.LANGUAGE}" dir="${words.DIRECTION}"`);
      return inLanguage.replace(/{{(\w+)}}/g, (_, key) => {
        if (!words[key]) throw new Error(`index.html asks for "${key}", which document.words.json lacks.`);
        return escapeHtml(words[key]);
      });
    },
    writeBundle({ dir = "" }) {
      if (!hasPage) return;
      const path = join(dir, "manifest.webmanifest");
      const worded = { description: words.shortDescription, lang: words.LANGUAGE, dir: words.DIRECTION };
      writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), ...worded }));
    },
  };
}
