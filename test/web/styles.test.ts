import { existsSync, globSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse } from "postcss";
import { expect, test } from "vitest";
import { scopedName } from "../../scripts/scoped-name.js";

const read = (path) => readFileSync(path, "utf8");
const namesIn = (text, pattern) => [...new Set([...text.matchAll(pattern)].map(([, name]) => name))].sort();
const repeated = (names) => names.filter((name, index) => names.indexOf(name) !== index);

const sheets = globSync("web/**/*.css").map((path) => {
  const root = parse(read(path));
  const selectors = [];
  root.walkRules(({ selector }) => selectors.push(selector));
  return { path, root, classes: namesIn(selectors.join(), /\.([a-z][\w-]*)/gi) };
});
const modules = sheets.filter(({ path }) => path.endsWith(".module.css"));
const globals = sheets.filter((sheet) => !modules.includes(sheet));
const globalClasses = globals.flatMap(({ classes }) => classes);
const scripts = globSync("web/**/*.{ts,tsx}").map((path) => ({ path, code: read(path) }));

/** Each declaration or at-rule for which `isWrong` holds, with its file. */
function faultsIn(within, isWrong) {
  const faults = [];
  for (const { path, root } of within) {
    root.walk((node) => void (isWrong(node) && faults.push(`${path}: ${node.params ?? node}`)));
  }
  return faults;
}

test("every sheet is a component's module, but for the base in web/ui", () => {
  expect(modules.length).toBeGreaterThan(0);
  expect(globals.map(({ path }) => path).filter((path) => !/^web\/ui\/(styles|art)\//.test(path))).toEqual([]);
});

test("no class is styled from two files", () => {
  const scoped = modules.flatMap(({ path, classes }) => classes.map((name) => scopedName(name, path)));
  expect(repeated([...globalClasses, ...scoped])).toEqual([]);
  const reachesOut = ({ selector = "", prop, name }) =>
    /:global|\[class/.test(selector) || prop === "composes" || name === "import";
  expect(faultsIn(modules, reachesOut)).toEqual([]);
});

test("a module is imported only by the file of its own name, which uses all its classes and no others", () => {
  for (const { path, code } of scripts.filter(
    ({ path }) => !["web/main.tsx", "web/static/render.tsx"].includes(path),
  )) {
    const own = path.replace(/\.tsx?$/, ".module.css");
    expect(namesIn(code, /"([^"]*\.css)"/g), path).toEqual(existsSync(own) ? [`./${basename(own)}`] : []);
  }
  for (const { path, classes } of modules) {
    expect.soft(namesIn(read(path.replace(".module.css", ".tsx")), /\bstyles\.(\w+)/g), path).toEqual(classes);
  }
});

test("a class that is written as a string is one of the base's", () => {
  for (const { path, code } of scripts) {
    const written = namesIn(code, /\b(?:class=|look=|clsx\()"([^"]*)"/g).flatMap((list) => list.split(" "));
    expect
      .soft(
        written.filter((name) => !globalClasses.includes(name)),
        path,
      )
      .toEqual([]);
  }
});

const TOKENS = "web/ui/styles/tokens.css";
const tokens = namesIn(read(TOKENS), /(--[\w-]+):/g);
const isToken = (value, kind) => tokens.some((name) => kind.test(name) && value === `var(${name})`);
const users = sheets.filter(({ path }) => path !== TOKENS);

test("font sizes are tokens, or the size of the text around, or a person's own, or follow a drawing's measure", () => {
  const isAllowed = (size) =>
    isToken(size, /^--(text|scale)-/) ||
    /^(1em|inherit|small|medium|large)$/.test(size) ||
    /^(calc\(.*)?var\(--(?!text|scale)/.test(size);
  const sizeIn = ({ prop, value }) =>
    prop === "font-size" ? value : prop === "font" && value.replace(/^\d+\s+|\s+\/.*$|\s+var\(--font-\w+\)$/gs, "");
  expect(faultsIn(users, (node) => sizeIn(node) && !isAllowed(sizeIn(node)))).toEqual([]);
});

test("layers are tokens", () => {
  expect(faultsIn(users, ({ prop, value }) => prop === "z-index" && !isToken(value, /^--layer-/))).toEqual([]);
});

test("breakpoints are tokens, and in em, so that they follow the size of a person's text", () => {
  const definitions = read("web/ui/styles/breakpoints.css");
  expect(definitions).not.toMatch(/\dpx/);
  const known = namesIn(definitions, /@custom-media (--[\w-]+)/g);
  const isWrong = ({ name, params }) =>
    name === "media" && (/\d/.test(params) || namesIn(params, /(--[\w-]+)/g).some((one) => !known.includes(one)));
  expect(faultsIn(sheets, isWrong)).toEqual([]);
});

test("the display font is always asked for heavy, or the scripts that it lacks would look faint beside it", () => {
  const isFaint = ({ value, parent }) =>
    value?.includes("var(--font-display)") && !/font(-weight)?: 800/.test(String(parent));
  expect(faultsIn(users, isFaint)).toEqual([]);
});
