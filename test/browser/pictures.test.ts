import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, test } from "vitest";
import { PICTURES } from "../../src/games/pictures.ts";
import { launchChromium } from "../support/browsers.ts";

const SIZE = 40;
/** The share of two silhouettes' combined area that both may cover. A recoloured copy would score 1. */
const MOST_OVERLAP = 0.8;

const sprite = readFileSync("web/ui/art/pictures.svg", "utf8");
let browser = null;
let drawings = [];

beforeAll(async () => {
  browser = await launchChromium();
  const page = await browser.newPage();
  drawings = await Promise.all(PICTURES.map(async (name) => ({ name, ...(await draw(page, name)) })));
});

afterAll(() => browser?.close());

/** For each pixel, whether the picture covers it, and its grey from 0 to 1 on a cream card. */
function draw(page, name) {
  const use = `<use href="#${name.replace(" ", "-")}" width="${SIZE}" height="${SIZE}"/>`;
  const svg = sprite.replace("<svg", `<svg width="${SIZE}" height="${SIZE}"`).replace("</svg>", `${use}</svg>`);
  return page.evaluate(
    async ([svg, size]) => {
      const image = new Image();
      image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
      await image.decode();
      const canvas = new OffscreenCanvas(size, size).getContext("2d");
      const channel = (index) => [...canvas.getImageData(0, 0, size, size).data].filter((_, at) => at % 4 === index);
      canvas.drawImage(image, 0, 0);
      const covered = channel(3).map((alpha) => alpha > 127);
      canvas.filter = "grayscale(1)";
      canvas.fillStyle = "#f7ecd0";
      canvas.fillRect(0, 0, size, size);
      canvas.drawImage(image, 0, 0);
      return { covered, greys: channel(0).map((grey) => grey / 255) };
    },
    [svg, SIZE],
  );
}

const share = (pixels, counts) => pixels.filter(counts).length / pixels.length;

function overlap(one, other) {
  const both = share(one.covered, (covered, at) => covered && other.covered[at]);
  return both / share(one.covered, (covered, at) => covered || other.covered[at]);
}

const unlikeInGrey = (one, other) => share(one.greys, (grey, at) => Math.abs(grey - other.greys[at]) > 0.25);

function pairsWhere(condition) {
  return drawings.flatMap((one, index) =>
    drawings
      .slice(index + 1)
      .filter((other) => condition(one, other))
      .map((other) => `${one.name} and ${other.name}`),
  );
}

test("every picture is bold enough to cover a fifth of its card", () => {
  expect(drawings.filter(({ covered }) => share(covered, Boolean) < 0.2).map(({ name }) => name)).toEqual([]);
});

test("no two pictures have nearly the same silhouette at 40 px", () => {
  expect(pairsWhere((one, other) => overlap(one, other) > MOST_OVERLAP)).toEqual([]);
});

test("in greyscale at 40 px, any two pictures differ clearly over a fifth of the card", () => {
  expect(pairsWhere((one, other) => unlikeInGrey(one, other) < 0.2)).toEqual([]);
});
