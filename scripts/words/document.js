// The words that are read before any script runs: those of index.html and of the manifest.
import { join } from "node:path";
import { pathToFileURL } from "node:url";

/** The worker fills these in, for an invite's link preview. */
const BLANKS = { game: "{game}", code: "{code}" };

/** @param {string} text */
export const inHtml = (text) => text.replace(/[&<"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
/** @param {string} text */
export const inJson = (text) => JSON.stringify(text).slice(1, -1);

/**
 * Gives a function that fills each `{{key}}` of a file from document.words.json.
 * @param {string} folder Of one language's compiled words.
 */
export async function documentFiller(folder) {
  const modules = ["document.ts", "language.ts"].map((file) => import(pathToFileURL(join(folder, file)).href));
  const words = Object.assign({}, ...(await Promise.all(modules)));
  /** @type {(template: string, escaped: (text: string) => string) => string} */
  return (template, escaped) =>
    template.replace('lang="en"', 'lang="{{LANGUAGE}}" dir="{{DIRECTION}}"').replace(/{{(\w+)}}/g, (_, key) => {
      if (!words[key]) throw new Error(`document.words.json lacks "${key}".`);
      return escaped(typeof words[key] === "function" ? words[key](BLANKS) : words[key]);
    });
}
