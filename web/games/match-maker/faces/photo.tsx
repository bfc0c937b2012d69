// Someone's own photo. It is square, and is never cut further, since they chose what it shows.
import { clsx } from "clsx";
import * as words from "#words/artwork";
import { LANGUAGE } from "#words/language";
import { isPhoto } from "../../../../src/games/artwork.ts";
import { artworkOf, urlOf } from "../../../decks/artwork.ts";
import type { FaceKind } from "./kind.ts";
import styles from "./photo.module.css";

export const photo: FaceKind = {
  has: isPhoto,
  OnCard: ({ text, grows }) => <Img face={text} look={clsx(styles.root, grows && styles.grows)} />,
  InLine: ({ text }) => <Img face={text} look={styles.inLine} alt={photo.name({ text }).text} />,
  OnTile: ({ text }) => <Img face={text} look={styles.root} />,
  name({ text }) {
    const name = artworkOf(text)?.name;
    return name ? { text: name, lang: undefined } : { text: words.photo, lang: LANGUAGE };
  },
};

function Img({ face, look, alt = "" }: { face: string; look: string | undefined; alt?: string }) {
  return <img class={look} src={urlOf(face)} alt={alt} draggable={false} />;
}
