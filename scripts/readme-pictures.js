// Makes docs/pictures from the screenshots of a few scenes.
import { mkdirSync, readFileSync } from "node:fs";
import sharp from "sharp";

/** Each is a screenshot, and the width to shrink it to. */
const PICTURES = {
  home: ["arrival-home.390x844", 390],
  "match-maker": ["memory-miss.390x844", 390],
  matchstix: ["stix-lifted.390x844", 390],
  review: ["stix-review.1280x800", 960],
  "tv-lobby": ["memory-tv-lobby.1920x1080", 960],
  "tv-final-count": ["memory-tv-tie.1920x1080", 960],
};

const LIVING_ROOM = { left: "memory-miss.390x844", tv: "memory-tv-miss.1920x1080", right: "stix-lifted.390x844" };
const LIVING_ROOM_SIZE = { width: 1600, height: 700 };

const SHOTS = [...Object.values(PICTURES).map(([shot]) => shot), ...Object.values(LIVING_ROOM)];
export const README_SCENES = SHOTS.map((shot) => shot.split(".")[0]);

const read = (shot) => readFileSync(`screenshots/${shot}.png`);

/** The art is flat, so a palette loses nothing that shows. */
const save = (image, name) => image.png({ palette: true, dither: 0, effort: 10 }).toFile(`docs/pictures/${name}.png`);

function livingRoom() {
  const screens = Object.entries(LIVING_ROOM).map(
    ([place, shot]) => `<img class="${place}" src="data:image/png;base64,${read(shot).toString("base64")}">`,
  );
  return `<style>
    body { margin: 0; background: repeating-conic-gradient(at 50% 115%, #f2b134 0 4deg, #f5c155 4deg 8deg) fixed }
    img { position: absolute; border: 12px solid #17282b; box-shadow: 10px 12px 0 #c9381f }
    .tv { top: 56px; left: 308px; width: 960px; border-radius: 16px }
    .left, .right { top: 96px; width: 240px; padding: 14px 0; border-radius: 34px; background: #17282b }
    .left { left: 34px; transform: rotate(-3deg) }
    .right { right: 34px; transform: rotate(3deg) }
    hr { position: absolute; top: 612px; left: 650px; width: 60px; height: 26px; margin: 0;
      border: solid transparent; border-width: 0 120px 14px; border-bottom-color: #17282b;
      background: #17282b padding-box }
  </style><hr>${screens.join("")}`;
}

export async function drawReadmePictures(browser) {
  mkdirSync("docs/pictures", { recursive: true });
  for (const [name, [shot, width]] of Object.entries(PICTURES)) await save(sharp(read(shot)).resize(width), name);
  const page = await browser.newPage({ viewport: LIVING_ROOM_SIZE, deviceScaleFactor: 2 });
  await page.setContent(livingRoom());
  await save(sharp(await page.screenshot()).resize(LIVING_ROOM_SIZE.width), "matchbox");
}
