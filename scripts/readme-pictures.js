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
  "tv-final-count": ["evening-tv-final-count.1920x1080", 960],
};

const LIVING_ROOM = { left: "memory-miss.390x844", tv: "memory-tv-miss.1920x1080", right: "stix-lifted.390x844" };
const LIVING_ROOM_SIZE = { width: 1600, height: 700 };

export const README_SHOTS = [...Object.values(PICTURES).map(([shot]) => shot), ...Object.values(LIVING_ROOM)];
export const README_SCENES = README_SHOTS.map((shot) => shot.split(".")[0]);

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
    .tv { top: 62px; left: 338px; width: 900px; border-radius: 16px }
    .left, .right { top: 60px; width: 240px; padding: 14px 0; border-radius: 34px; background: #17282b }
    .left { left: 34px; transform: rotate(-3deg) }
    .right { right: 34px; transform: rotate(3deg) }
    .neck, .foot { position: absolute; background: #17282b }
    .neck { top: 590px; left: 760px; width: 80px; height: 40px }
    .foot { top: 626px; left: 640px; width: 320px; height: 16px; border-radius: 8px; box-shadow: 10px 8px 0 #c9381f }
  </style>${screens.join("")}<div class="neck"></div><div class="foot"></div>`;
}

export async function drawReadmePictures(browser) {
  mkdirSync("docs/pictures", { recursive: true });
  for (const [name, [shot, width]] of Object.entries(PICTURES)) await save(sharp(read(shot)).resize(width), name);
  const page = await browser.newPage({ viewport: LIVING_ROOM_SIZE, deviceScaleFactor: 2 });
  await page.setContent(livingRoom());
  await save(sharp(await page.screenshot()).resize(LIVING_ROOM_SIZE.width), "matchbox");
}
