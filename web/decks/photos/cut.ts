// Makes a card of a photo. It is drawn afresh on a canvas, so nothing of the file but those pixels goes any further.
import { withoutMetadata } from "../../../src/games/jpeg.ts";

/** The square that a card shows of its photo. */
export interface Cut {
  /** Its middle, in shares of the photo's width and height. */
  x: number;
  y: number;
  /** At 1 it is as large as the photo allows. */
  zoom: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

export const MOST_ZOOM = 8;

const ABOUT_BYTES = 42_000;
/** Pixels and quality. The first that is small enough is taken, and the last always is. */
const TRIES = [
  [512, 0.85],
  [512, 0.7],
  [448, 0.6],
  [384, 0.55],
  [320, 0.45],
  [200, 0.4],
] as const;

/**
 * An `<img>` stands a photo the right way up, which Safari 15's `createImageBitmap` does not. It is `null` if this
 * browser cannot draw the file. Whoever is done with it passes it to `closeImage`.
 */
export function openImage(file: Blob): Promise<HTMLImageElement | null> {
  return new Promise((resolve) => {
    const image = new Image();
    image.onload = image.onerror = () => {
      if (image.naturalWidth === 0) closeImage(image);
      resolve(image.naturalWidth > 0 ? image : null);
    };
    image.src = URL.createObjectURL(file);
  });
}

export function closeImage({ src }: HTMLImageElement): void {
  URL.revokeObjectURL(src);
}

/** In a tall photo, a face is mostly above the middle. */
export function firstCut(image: HTMLImageElement): Cut {
  return keptInside(image, { x: 0.5, y: 0.42, zoom: 1, turns: 0 });
}

/** How many of a cut's squares fit across the photo, and down it. */
export function spanOf({ naturalWidth, naturalHeight }: HTMLImageElement, { zoom }: Cut): [number, number] {
  const side = Math.min(naturalWidth, naturalHeight) / zoom;
  return [naturalWidth / side, naturalHeight / side];
}

export function keptInside(image: HTMLImageElement, wanted: Cut): Cut {
  const cut = { ...wanted, zoom: Math.min(MOST_ZOOM, Math.max(1, wanted.zoom)) };
  const [across, down] = spanOf(image, cut);
  const within = (middle: number, span: number) => Math.min(1 - 0.5 / span, Math.max(0.5 / span, middle));
  return { ...cut, x: within(cut.x, across), y: within(cut.y, down) };
}

/** The cut after its photo has been pushed right and down on the screen, by these shares of the card. */
export function nudged(image: HTMLImageElement, cut: Cut, right: number, down: number): Cut {
  const angle = (cut.turns * Math.PI) / 2;
  const [cos, sin] = [Math.round(Math.cos(angle)), Math.round(Math.sin(angle))];
  const [width, height] = spanOf(image, cut);
  const [x, y] = [cut.x - (right * cos + down * sin) / width, cut.y - (down * cos - right * sin) / height];
  return keptInside(image, { ...cut, x, y });
}

/** A JPEG in Base64. It throws if the browser will not let a page read what it drew, as with some SVG files. */
export function jpegOf(image: HTMLImageElement, cut: Cut): string {
  const [across, down] = spanOf(image, cut);
  const largest = canvasOf(TRIES[0][0], (context) => {
    context.translate(0.5, 0.5);
    context.rotate((cut.turns * Math.PI) / 2);
    context.drawImage(image, -cut.x * across, -cut.y * down, across, down);
  });
  let jpeg = "";
  for (const [pixels, quality] of TRIES) {
    const canvas = canvasOf(pixels, (context) => context.drawImage(largest, 0, 0, 1, 1));
    jpeg = withoutMetadata(atob(canvas.toDataURL("image/jpeg", quality).replace(/^.*,/, "")));
    if (jpeg.length <= ABOUT_BYTES) break;
  }
  return btoa(jpeg);
}

/** `draw` is given a white square of side 1, since a JPEG would turn whatever is clear to black. */
function canvasOf(pixels: number, draw: (context: CanvasRenderingContext2D) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("There is no memory for a canvas");
  context.scale(pixels, pixels);
  context.imageSmoothingQuality = "high";
  context.fillStyle = "#fff";
  context.fillRect(0, 0, 1, 1);
  draw(context);
  return canvas;
}
