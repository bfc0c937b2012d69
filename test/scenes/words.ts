// A tour names things in English. Here that is looked up in the catalogues, and found in the language of the page.
import { parse, TYPE } from "@formatjs/icu-messageformat-parser";
import { readLanguage } from "../../scripts/words/build.js";

const ENGLISH = readLanguage().catalogues;
const pairsByLanguage = new Map();
const languages = new WeakMap();

export function setLanguage(context, id) {
  if (!pairsByLanguage.has(id)) pairsByLanguage.set(id, besideEnglish(readLanguage(id)));
  languages.set(context, pairsByLanguage.get(id));
}

/** Each message in English, with its parts in the language. */
function besideEnglish({ language: { reword = (parts) => parts }, catalogues }) {
  return [...catalogues].flatMap(([name, messages]) =>
    Object.entries(messages).map(([key, message]) => [ENGLISH.get(name)[key], reword(parse(message))]),
  );
}

const literally = (text) => text.replace(/[^\p{L}\p{N}\s]/gu, (sign) => (/[!-~]/.test(sign) ? `\\${sign}` : sign));

/** A pattern for whatever a message may say. */
function patternOf(parts) {
  const pieces = parts.map((part) => {
    if (part.type === TYPE.literal) return literally(part.value);
    if (part.type === TYPE.tag) return patternOf(part.children);
    if (!part.options) return ".*";
    return `(?:${Object.values(part.options)
      .map(({ value }) => patternOf(value))
      .join("|")})`;
  });
  return pieces.join("");
}

/** What the messages that `fits` say on this page. The name of a game is in none of them, and stays as it is. */
function inLanguageOf(scope, english, fits) {
  const pairs = languages.get((scope.page?.() ?? scope).context());
  const patterns = pairs.filter(([message]) => fits(message)).map(([, parts]) => patternOf(parts));
  return `(?:${[literally(english), ...patterns].join("|")})`;
}

const exactly = (scope, english) => new RegExp(`^${inLanguageOf(scope, english, (message) => message === english)}$`);

export const named = (scope, role, english) => scope.getByRole(role, { name: exactly(scope, english) });
export const field = (scope, english) => scope.getByLabel(exactly(scope, english));

/** A cue is a CSS selector, "text=part of a message", or both as in "h1:text('Paused')". */
export function find(page, cue) {
  const [, css, english] = /^()text=(.*)$/.exec(cue) ?? /^(.*):text\('(.*)'\)$/.exec(cue) ?? [];
  if (!english) return page.locator(cue);
  const words = new RegExp(inLanguageOf(page, english, (message) => message.includes(english)));
  return css ? page.locator(css, { hasText: words }) : page.getByText(words);
}

/** As a screen reader does it, with no pointer, so that it works on a page that is hardly painted. */
export const activate = (control) =>
  control.and(control.page().locator(":not(:disabled, [aria-disabled=true])")).dispatchEvent("click");

export const tap = (scope, english) => activate(named(scope, "button", english));
export const choose = (scope, english) => activate(named(scope, "radio", english));

export const openMoreChoices = (page) => activate(page.locator(".set-up_line"));

export async function enterName(page, name) {
  await field(page, "Your name").fill(name);
  await field(page, "Your name").press("Enter");
}
