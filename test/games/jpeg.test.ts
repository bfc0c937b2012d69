import sharp from "sharp";
import * as v from "valibot";
import { expect, test } from "vitest";
import { artworksSchema, photoSchema } from "../../src/games/artwork-checks.ts";
import { sizeOfPlainJpeg, withoutMetadata } from "../../src/games/jpeg.ts";
import { PLAIN_JPEG, photoNumbered } from "../support/photos.ts";

const noise = (width, height = width, sigma = 4) =>
  sharp({ create: { width, height, channels: 3, noise: { type: "gaussian", mean: 128, sigma } } });
const bytesOf = async (image) => (await image.toBuffer()).toString("latin1");
const isTaken = (file) => v.is(photoSchema, { kind: "photo", jpeg: btoa(file) });
const withSegment = (segment) => PLAIN_JPEG.slice(0, 2) + segment + PLAIN_JPEG.slice(2);

test.each([false, true])("a small square JPEG is taken (progressive: %s)", async (progressive) => {
  expect(isTaken(await bytesOf(noise(300).jpeg({ progressive })))).toBe(true);
});

test.each([
  [
    "EXIF",
    () =>
      bytesOf(
        noise(64)
          .withExif({ IFD3: { GPSLatitude: "51/1 30/1 0/1" } })
          .jpeg(),
      ),
  ],
  ["XMP", () => bytesOf(noise(64).withXmp("<x:xmpmeta xmlns:x='adobe:ns:meta/'/>").jpeg())],
  ["a colour profile", () => bytesOf(noise(64).withIccProfile("p3").jpeg())],
  ["a comment", () => withSegment("\xff\xfe\0\x06home")],
  ["a thumbnail", () => withSegment("\xff\xe0\0\x13JFIF\0\x01\x01\0\0\x01\0\x01\x01\x01abc")],
  ["a page after its end", () => `${PLAIN_JPEG}<script>`],
])("one with %s is refused, and is taken with the same pixels once that is stripped", async (_, make) => {
  const file = await make();
  const pixelsOf = (jpeg) => sharp(Buffer.from(jpeg, "latin1"), { ignoreIcc: true }).raw().toBuffer();
  expect([isTaken(file), isTaken(withoutMetadata(file))]).toEqual([false, true]);
  expect(await pixelsOf(withoutMetadata(file))).toEqual(await pixelsOf(file));
});

test.each([
  ["a PNG", () => bytesOf(noise(64).png())],
  ["an SVG", () => "<svg xmlns='http://www.w3.org/2000/svg'/>"],
  ["a JPEG that is not square", () => bytesOf(noise(64, 48).jpeg())],
  ["one of too many pixels", () => bytesOf(noise(648).jpeg({ quality: 5 }))],
  ["one of too many bytes", () => bytesOf(noise(400, 400, 60).jpeg({ quality: 95 }))],
  ["half of one", () => PLAIN_JPEG.slice(0, -4)],
  ["one with no pixels", () => "\xff\xd8\xff\xd9"],
])("%s is refused", async (_, make) => {
  expect(isTaken(await make())).toBe(false);
});

test("a photo cannot go under a drawing's name", () => {
  const under = (face) => v.is(artworksSchema, { [face]: photoNumbered(1) });
  expect(["[photo:0123456789]", "[drawing:0123456789]"].map(under)).toEqual([true, false]);
});

test("EXIF is refused between any two segments", () => {
  const exif = "\xff\xe1\0\x0cExif\0\0home";
  const putAt = (at) => PLAIN_JPEG.slice(0, at) + exif + PLAIN_JPEG.slice(at);
  const starts = [...PLAIN_JPEG].flatMap((byte, at) => (byte === "\xff" ? at : []));
  expect(starts.length).toBeGreaterThan(8);
  expect(starts.filter((at) => sizeOfPlainJpeg(putAt(at)))).toEqual([]);
});
