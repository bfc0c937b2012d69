// A flip in a room whose cards its players made, beside one with our pictures. Both are on the largest board.

import sharp from "sharp";
import { type Artworks, newFace, type Photo } from "../../src/games/artwork.ts";
import type { Pair } from "../../src/games/deck.ts";
import { faceOfThing } from "../../src/games/drawing.ts";
import { LOOK_ALIKES } from "../../src/games/things.ts";
import { several, stemOf } from "../contenders/contender.ts";
import { MatchboxRoom } from "../contenders/matchbox.ts";
import { importFromTests } from "../phone.ts";
import { type Result, ratio } from "../report.ts";
import { median } from "../statistics.ts";
import { timeTables } from "../timing.ts";
import { startMatchbox } from "../workerd.ts";

const TABLES = 30;
const SECONDS = 25;
const PAIRS = 24;
const OURS = "our pictures";

/** Gives its cards to a room in which the host has pressed Start. */
type Prepare = (room: MatchboxRoom) => Promise<void>;

const DECKS: Record<string, () => Promise<Prepare>> = {
  "24 photos": photos,
  "48 drawings": drawings,
};

export async function artwork(): Promise<Result[]> {
  const tables: Record<string, MatchboxRoom[]> = { [OURS]: await tablesWith(async () => {}) };
  for (const [title, make] of Object.entries(DECKS)) tables[title] = await tablesWith(await make());
  const times = await timeTables(tables, SECONDS);
  const p50 = (title: string) => median(times[title] ?? []);
  return Object.keys(DECKS).map((title) =>
    ratio(`Flip p50 with ${title}, to one with ${OURS}`, [p50(title), p50(OURS)], "ms", 1.1),
  );
}

/** Each deck has a server of its own, so that one's rows cannot slow another's flips. */
async function tablesWith(prepare: Prepare): Promise<MatchboxRoom[]> {
  const url = await startMatchbox();
  return several(TABLES, async () => {
    const room = await MatchboxRoom.open(url);
    await prepare(room);
    return room;
  });
}

async function photos(): Promise<Prepare> {
  const all: Artworks = Object.fromEntries(
    await several(PAIRS, async () => [newFace("photo", Math.random), await grainyPhoto()]),
  );
  const pairs = Object.keys(all).map((face): Pair => [face, face]);
  return (room) => room.setDeck({ title: "Our photos", pairs }, all);
}

/** A photo as a page sends it, and about as heavy. No two are the same. */
async function grainyPhoto(): Promise<Photo> {
  const noise = { type: "gaussian", mean: 128, sigma: 15 } as const;
  const jpeg = await sharp({ create: { width: 512, height: 512, channels: 3, background: "#888", noise } })
    .jpeg({ quality: 70 })
    .toBuffer();
  return { kind: "photo", jpeg: jpeg.toString("base64") };
}

/** The names of two twins differ in one letter, which is how a client that cannot see knows them. */
async function drawings(): Promise<Prepare> {
  const { doodle } = await importFromTests("support/doodles.ts");
  const things = LOOK_ALIKES.flat().slice(0, PAIRS);
  const [all, subjects]: [Artworks, Record<string, string>] = [{}, {}];
  const pairs = things.map((thing) => {
    const stem = stemOf(newFace("drawing", Math.random));
    return [0, 1].map((hand) => {
      const face = `${stem}${hand}]`;
      all[face] = { kind: "drawing", strokes: doodle(thing, hand) };
      subjects[face] = faceOfThing(thing);
      return face;
    }) as Pair;
  });
  return (room) => room.setDeck({ title: "Drawings", pairs, subjects }, all);
}
