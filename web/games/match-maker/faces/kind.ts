import type { ComponentType } from "preact";

interface FaceProps {
  text: string;
  lang?: string | undefined;
}

export interface OnCardProps extends FaceProps {
  /** Of the card, in pixels. */
  width: number;
  height: number;
  /** The font sizes that suit this card, in pixels. Words that would need less are cut short. */
  sizes?: { least: number; most: number } | undefined;
  /** With large text the card grows to fit its face. On a board the face shrinks to fit the card. */
  grows?: boolean | undefined;
}

/**
 * One kind of thing that a deck's card can show. The rules and the room pass a face on as text, and never look into it.
 * To add a kind, write one of these, and name it in list.ts.
 */
export interface FaceKind {
  has(text: string): boolean;
  OnCard: ComponentType<OnCardProps>;
  /** In a line of a review. */
  InLine: ComponentType<FaceProps>;
  /** In a pile, where there is room for one character. */
  OnTile: ComponentType<FaceProps>;
  /** What a screen reader or a voice calls it, and the language of that. */
  name(face: FaceProps): { text: string; lang: string | undefined };
}
