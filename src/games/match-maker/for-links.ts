// A link can reach anyone, so it has our pictures in place of people's own.
import { isArtwork } from "../artwork.ts";
import { faceOfPicture, type Pair } from "../deck.ts";
import { itemAt } from "../item-at.ts";
import { PICTURES } from "../pictures.ts";
import type { FaceUp } from "./face-up/types.ts";
import { LETTERS } from "./log.ts";
import type { FaceDown } from "./types.ts";

type GameRecord = FaceDown["record"] | FaceUp["record"];

/** A word that went with a photo may be someone's name, and so may the deck's title. Both go too. */
export function forLinks(record: GameRecord): GameRecord {
  const { deck } = record;
  const isOwn = deck?.pairs.map((pair) => pair.some(isArtwork));
  if (!deck || !isOwn?.includes(true)) return record;
  const shown = new Set(deck.pairs.filter((_, place) => !isOwn[place]).flat());
  const faces = PICTURES.map(faceOfPicture).sort((one, other) => Number(shown.has(one)) - Number(shown.has(other)));
  let taken = 0;
  const twinsOf = (face: string): Pair => [face, face];
  const pairs = deck.pairs.map((pair, place) => (isOwn[place] ? twinsOf(itemAt(faces, taken++ % faces.length)) : pair));
  const replaced = { ...record, deck: { ...deck, title: "Match Maker", pairs, subjects: undefined } };
  if (!("cards" in record)) return replaced;
  const sideOf = (letter: string, card: number) => (isOwn[LETTERS.indexOf(letter)] ? "0" : record.sides?.[card]);
  return { ...record, deck: replaced.deck, sides: [...record.cards].map(sideOf).join("") };
}
