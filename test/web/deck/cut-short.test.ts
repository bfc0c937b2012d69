import sharp from "sharp";
import { expect, test } from "vitest";
import { isCutShort } from "../../../web/decks/photos/cut-short.ts";
import { cameraFile } from "../../support/camera.ts";

const { buffer: camera } = await cameraFile(0, { width: 400 });
const header = (bytes) => Buffer.concat([camera.subarray(0, 2), bytes, camera.subarray(2)]);
const thumbnail = Buffer.from("ffe10008" + "0000ffd8ffd9", "hex");

test.each([
  ["a JPEG", camera],
  ["a JPEG with a thumbnail", header(thumbnail)],
  ["a JPEG with padding between its headers", header(Buffer.from("ffff", "hex"))],
  ["a progressive JPEG", sharp(camera).jpeg({ progressive: true }).toBuffer()],
  ["a PNG", sharp(camera).png().toBuffer()],
  ["a WebP", sharp(camera).webp().toBuffer()],
])("%s is cut short at any length but its own, and whole with a film after it", async (_, made) => {
  const file = await made;
  const parts = [21, 100, Math.floor(file.length / 2), file.length - 20].map((length) => file.subarray(0, length));
  expect(parts.map(isCutShort)).toEqual([true, true, true, true]);
  expect([file, Buffer.concat([file, Buffer.from("\0\0\0\x18ftypmp42")])].map(isCutShort)).toEqual([false, false]);
});
