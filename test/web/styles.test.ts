import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sheets = globSync("web/**/*.css");

test("media queries are in em, so that they follow the size of a person's text", () => {
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((path) => /@media[^{]*\dpx/.test(readFileSync(path, "utf8")))).toEqual([]);
});

test("the display font is always asked for heavy, or the scripts that it lacks would look faint beside it", () => {
  const rules = sheets.flatMap(
    (path) => readFileSync(path, "utf8").match(/{[^{}]*var\(--font-display\)[^{}]*}/g) ?? [],
  );
  expect(rules.length).toBeGreaterThan(0);
  expect(rules.filter((rule) => !/font(-weight)?: 800/.test(rule))).toEqual([]);
});
