import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import names from "#words/pictures";
import { PICTURES } from "../../src/games/pictures.ts";

const read = (path) => readFileSync(path, "utf8");

function pngSize(path) {
  const header = readFileSync(path);
  return `${header.readUInt32BE(16)}x${header.readUInt32BE(20)}`;
}

test("the sprite has one symbol for every picture's name, and a blank one", () => {
  const symbols = [...read("web/ui/art/pictures.svg").matchAll(/<symbol id="(.*?)"/g)].map(([, id]) => id);
  expect(symbols.sort()).toEqual([...PICTURES, "blank"].map((name) => name.replace(" ", "-")).sort());
});

test("every picture has a name in the catalogue, which in English is its wire value", () => {
  expect(names).toEqual(Object.fromEntries(PICTURES.map((name) => [name.replace(" ", "-"), name])));
});

test("no drawing relies on styles, which the Content-Security-Policy would block", () => {
  const drawings = readdirSync("web", { recursive: true }).filter((path) => path.endsWith(".svg"));
  expect(drawings).toContain("ui/art/pictures.svg");
  expect(drawings.filter((path) => /<style|\sstyle=/.test(read(`web/${path}`)))).toEqual([]);
});

test("the manifest's icons and the link preview have the sizes that they claim", () => {
  const { icons } = JSON.parse(read("web/manifest.webmanifest"));
  expect(icons.map(({ src }) => pngSize(`web/public${src}`))).toEqual(icons.map(({ sizes }) => sizes));
  expect(pngSize("web/public/preview.png")).toBe("1200x630");
});

test("the built site carries the licences of the font and of the libraries in its bundle", () => {
  const notices = read("dist/web/notices.txt");
  expect(notices).toContain("SIL OPEN FONT LICENSE Version 1.1");
  expect(notices).toContain(read("node_modules/preact/LICENSE").trim());
});
