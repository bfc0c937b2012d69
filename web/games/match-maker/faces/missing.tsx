// Artwork that is not at hand: the host has taken it out, or it has yet to come.
import * as words from "#words/artwork";
import { LANGUAGE } from "#words/language";
import { isArtwork } from "../../../../src/games/artwork.ts";
import { artworkOf } from "../../../decks/artwork.ts";
import { Picture } from "../../../ui/picture.tsx";
import type { FaceKind } from "./kind.ts";

const Blank = () => <Picture name="blank" />;

export const missing: FaceKind = {
  has: (text) => isArtwork(text) && !artworkOf(text),
  OnCard: Blank,
  InLine: () => <i>{words.takenOut}</i>,
  OnTile: Blank,
  name: () => ({ text: words.takenOut, lang: LANGUAGE }),
};
