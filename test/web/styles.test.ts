import { globSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

const sheets = globSync("web/**/*.css");

test("media queries are in em, so that they follow the size of a person's text", () => {
  expect(sheets.length).toBeGreaterThan(0);
  expect(sheets.filter((path) => /@media[^{]*\dpx/.test(readFileSync(path, "utf8")))).toEqual([]);
});
