// A player's drawing, and the word that stands in for one that never came or was taken out.
import { clsx } from "clsx";
import { title } from "#words/drawn";
import { LANGUAGE } from "#words/language";
import { type Drawing, thingOn } from "../../../../src/games/drawing.ts";
import { describeDrawing, drawingOn, faceInPlay, readWord } from "../../drawings/names.ts";
import { Sketch } from "../../drawings/sketch.tsx";
import type { FaceKind, OnCardProps } from "./kind.ts";
import { word } from "./word.tsx";
import styles from "./drawing.module.css";

const on = (face: string) => drawingOn(face) as Drawing;

export const drawing: FaceKind = {
  has: (text) => drawingOn(text) !== undefined,
  OnCard,
  InLine: ({ text }) => (
    <span class={styles.inLine} role="img" aria-label={describeDrawing(on(text))}>
      <Sketch strokes={on(text).strokes} />
    </span>
  ),
  OnTile: ({ text }) => <Sketch strokes={on(text).strokes} look={styles.tile} />,
  name: ({ text }) => ({ text: describeDrawing(on(text)), lang: LANGUAGE }),
};

/** In pixels: a smaller card has no room for a title, beside its drawing or under it. */
const ROOM_FOR_TITLE = { beside: 60, under: 110 };

function OnCard({ text, width, height, grows }: OnCardProps) {
  // The host may take it out between two renders of its card.
  const { strokes = [], name } = drawingOn(text) ?? {};
  const isBeside = width - height >= ROOM_FOR_TITLE.beside && width > 1.4 * height;
  const showsTitle = name && (isBeside || Math.min(width, height) >= ROOM_FOR_TITLE.under);
  return (
    <span class={clsx(styles.root, isBeside && styles.beside, grows && styles.grows)}>
      <span class={styles.paper}>
        <Sketch strokes={strokes} look={styles.sketch} />
      </span>
      {showsTitle && (
        <span class={styles.title} style={{ fontSize: `${Math.max(11, Math.min(width, height) / 12)}px` }}>
          {title({ title: name })}
        </span>
      )}
    </span>
  );
}

const read = ({ text, lang }: { text: string; lang?: string | undefined }) => readWord(faceInPlay(text), lang);

export const wordForDrawing: FaceKind = {
  has: (text) => thingOn(text) !== undefined || faceInPlay(text) !== text,
  OnCard: (props) => <word.OnCard {...props} {...read(props)} />,
  InLine: (props) => <word.InLine {...read(props)} />,
  OnTile: (props) => <word.OnTile {...read(props)} />,
  name: read,
};
