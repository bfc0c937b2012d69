// Someone's own photo. It is square, and they chose what it shows, so it fills a card only if that is nearly square.
import { clsx } from "clsx";
import * as words from "#words/artwork";
import { LANGUAGE } from "#words/language";
import { isPhoto } from "../../../../src/games/artwork.ts";
import { allAtHand, artworkOf, urlOf } from "../../../decks/artwork.ts";
import type { FaceKind } from "./kind.ts";
import styles from "./photo.module.css";

const MOST_OBLONG = 1.25;

export const photo: FaceKind = {
  has: isPhoto,
  OnCard({ text, width, height, grows }) {
    const fills = Math.max(width, height) < MOST_OBLONG * Math.min(width, height);
    return <Img face={text} look={clsx(styles.root, fills && styles.fills, grows && styles.grows)} />;
  },
  InLine: ({ text }) => <Img face={text} look={styles.inLine} alt={photo.name({ text }).text} />,
  OnTile: ({ text }) => <Img face={text} look={styles.root} />,
  name({ text }) {
    const name = artworkOf(text)?.name;
    if (name) return { text: name, lang: undefined };
    // Someone who plays by ear must still tell one photo from another.
    const place = Object.keys(allAtHand()).filter((face) => isPhoto(face) && face <= text).length;
    return { text: words.photo({ place }), lang: LANGUAGE };
  },
};

function Img({ face, look, alt = "" }: { face: string; look: string | undefined; alt?: string }) {
  return <img class={look} src={urlOf(face)} alt={alt} draggable={false} />;
}
