// Each board that shows a deck imports this, so that the commentary can name its faces.
import { deckNames } from "../name-face.ts";
import { faceOf, kindOf } from "./list.ts";

deckNames.of = (card) => {
  const text = faceOf(card);
  return kindOf(text).name({ text }).text;
};
