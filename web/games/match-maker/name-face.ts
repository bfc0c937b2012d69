import type { ShownCard } from "../../../src/games/match-maker/types.ts";
import { namePicture } from "../../ui/picture.tsx";

/** The kinds of face come with a deck's board, which then puts their way of naming one here. */
export const deckNames = { of: (text: string) => text };

/** What a card is called. */
export function nameFace({ picture, text }: Pick<ShownCard, "picture" | "text">): string {
  return text ? deckNames.of(text) : namePicture(picture);
}
