import type { ShownCard } from "../../../src/games/match-maker/types.ts";
import { namePicture } from "../../ui/picture.tsx";

type Named = Pick<ShownCard, "picture" | "text">;

/** The kinds of face are loaded with a deck's board, and then put their way of naming one here. */
export const deckNames = { of: ({ text = "" }: Partial<Named>) => text };

/** What a card is called. */
export function nameFace(card: Named): string {
  return card.text ? deckNames.of(card) : namePicture(card.picture);
}
