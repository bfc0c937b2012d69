import * as words from "#words/example-decks";
import { type Deck, faceOfPicture } from "../../src/games/deck.ts";
import { identified } from "./revision.ts";

/** These decks' faces need no translating, so they serve every language. */
const DECKS: Deck[] = [
  {
    title: words.timesTables,
    pairs: Object.entries({
      "6 × 6": "36",
      "6 × 7": "42",
      "6 × 8": "48",
      "6 × 9": "54",
      "7 × 7": "49",
      "7 × 8": "56",
      "7 × 9": "63",
      "8 × 8": "64",
      "8 × 9": "72",
      "9 × 9": "81",
      "7 × 12": "84",
      "11 × 12": "132",
    }),
  },
  {
    title: words.spanish,
    pairs: Object.entries({
      "el gato": "orange cat",
      "el pez": "orange fish",
      "el pato": "yellow duck",
      "el conejo": "pink rabbit",
      "la tortuga": "green turtle",
      "la ballena": "blue whale",
      "la manzana": "red apple",
      "el árbol": "green tree",
      "el sol": "yellow sun",
      "la luna": "yellow moon",
      "el avión": "blue plane",
      "el castillo": "purple castle",
    }).map(([word, picture]) => [word, faceOfPicture(picture)]),
  },
  {
    title: words.hiragana,
    pairs: Object.entries({
      あ: "a",
      い: "i",
      う: "u",
      え: "e",
      お: "o",
      か: "ka",
      き: "ki",
      く: "ku",
      け: "ke",
      こ: "ko",
    }),
  },
];

export const EXAMPLE_DECKS = DECKS.map(identified);
