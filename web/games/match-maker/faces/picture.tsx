// One of our pictures, which a deck names in brackets.
import { LANGUAGE } from "#words/language";
import { pictureOn } from "../../../../src/games/deck.ts";
import { namePicture, Picture } from "../../../ui/picture.tsx";
import type { FaceKind } from "./kind.ts";
import styles from "./picture.module.css";

const pictureOf = (text: string) => pictureOn(text) ?? "";

export const picture: FaceKind = {
  has: (text) => pictureOn(text) !== undefined,
  OnCard: ({ text, grows }) => <Picture name={pictureOf(text)} look={grows ? styles.grows : ""} />,
  InLine: ({ text }) => (
    <span class={styles.inLine} role="img" aria-label={namePicture(pictureOf(text))}>
      <Picture name={pictureOf(text)} />
    </span>
  ),
  OnTile: ({ text }) => <Picture name={pictureOf(text)} />,
  name: ({ text }) => ({ text: namePicture(pictureOf(text)), lang: LANGUAGE }),
};
