// Files as a phone's camera writes them, and what can be told of the cards that a page makes of them.
import sharp from "sharp";

/** It is in each file's EXIF, beside the position. */
export const HOME = "12 Privet Close";

const SKIES = ["#d02020", "#20a020", "#e0c020", "#a020c0", "#20c0c0", "#f08020"];
const GROUND = "#2020d0";
const EXIF = {
  IFD0: { ImageDescription: HOME },
  IFD3: {
    GPSLatitudeRef: "N",
    GPSLatitude: "51/1 30/1 3230/100",
    GPSLongitudeRef: "W",
    GPSLongitude: "0/1 7/1 4366/100",
  },
};

/** A sky of one of six colours over blue ground. One taken `sideways` is stored on its side, with a note to turn it. */
export async function cameraFile(number, { sideways = false, width = 4032 } = {}) {
  const rows = Buffer.from([SKIES[number], GROUND].map((colour) => colour.slice(1)).join(""), "hex");
  const stored = sharp(rows, { raw: { width: 1, height: 2, channels: 3 } })
    .rotate(sideways ? 270 : 0)
    .resize(width, 0.75 * width, { fit: "fill", kernel: "nearest" });
  const buffer = await stored
    .withMetadata({ orientation: sideways ? 6 : 1 })
    .withExifMerge(EXIF)
    .jpeg({ optimiseCoding: false })
    .toBuffer();
  return { name: `IMG_000${number}.jpg`, mimeType: "image/jpeg", buffer };
}

/** A card's size, whatever metadata it has, and which of its edges is all ground. */
export async function lookAt(base64) {
  const bytes = Buffer.from(base64, "base64");
  const { width, height, exif, icc, xmp } = await sharp(bytes).metadata();
  const pixels = await sharp(bytes).resize(8, 8).raw().toBuffer();
  const isGround = (place) => pixels[3 * place + 2] > 180 && pixels[3 * place] + pixels[3 * place + 1] < 100;
  const corners = { top: [0, 7], right: [7, 63], bottom: [56, 63], left: [0, 56] };
  const ground = Object.keys(corners).find((edge) => corners[edge].every(isGround));
  return { width, height, ground, hasMetadata: Boolean(exif || icc || xmp || bytes.includes(HOME)) };
}

export const UPRIGHT = { width: 512, height: 512, ground: "bottom", hasMetadata: false };
