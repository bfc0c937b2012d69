// Which words a round draws: those of the host's deck, or else our things. None comes again until all have been drawn.
import { hasPhotos, isArtwork } from "../../games/artwork.ts";
import { type Deck, pictureOn } from "../../games/deck.ts";
import { faceOfThing } from "../../games/drawing.ts";
import { below, type Random, shuffled } from "../../games/random.ts";
import { LOOK_ALIKES } from "../../games/things.ts";
import { deckOf } from "../deck.ts";
import type { Room } from "../room.ts";

const SUPPLY_KEY = "drawing-words";

/** It has a row of its own, since the drawings replace the deck that it came from. */
interface Supply {
  own?: OwnWords | undefined;
  used: string[];
}

interface OwnWords {
  title: string;
  words: string[];
  lang?: string | undefined;
}

export interface Chosen extends Omit<Partial<OwnWords>, "words"> {
  room: Room;
  /** As faces. Ours make up for a deck that has too few. */
  words: string[];
}

export function chooseWords(room: Room, count: number, random: Random): Chosen {
  const { own: earlier, used = [] } = room.rows.get<Supply>(SUPPLY_KEY) ?? {};
  const own = hasOwnDrawings(room) ? earlier : wordsOf(deckOf(room));
  const lastUsed = new Map(used.map((word, at) => [word, at]));
  const byLastUse = (one: string, other: string) => (lastUsed.get(one) ?? -1) - (lastUsed.get(other) ?? -1);
  const due = [shuffled(own?.words ?? [], random), thingsInClusters(new Set(used), random)];
  const words = due.flatMap((list) => list.sort(byLastUse)).slice(0, count);
  const supply: Supply = { own, used: [...used.filter((word) => !words.includes(word)), ...words].slice(-1000) };
  return {
    room: { ...room, rows: room.rows.withRows([[SUPPLY_KEY, supply]]) },
    words: shuffled(words, random),
    ...(own && { title: own.title, lang: own.lang }),
  };
}

/** The room's deck is what was drawn in it, and so has never been on anyone's device. */
export function hasOwnDrawings({ deck }: Room): boolean {
  return Boolean(deck?.drawn && !deck.id);
}

/** The first face of each pair that is words. A deck of drawings has none to give, and nor has one of photos, whose words are names. */
function wordsOf(deck: Deck | undefined): OwnWords | undefined {
  if (!deck || deck.subjects || hasPhotos(deck)) return undefined;
  const isWords = (face: string) => !isArtwork(face) && !pictureOn(face);
  const words = [...new Set(deck.pairs.flatMap((pair) => pair.find(isWords) ?? []))];
  const lang = deck.languages?.[deck.pairs.some(([first]) => isWords(first)) ? 0 : 1];
  return words.length > 0 ? { title: deck.title, words, lang: lang === "und" ? undefined : lang } : undefined;
}

/** All of our things, with those that are not `used` in runs of two or three that look alike. */
function thingsInClusters(used: Set<string>, random: Random): string[] {
  const clusters = LOOK_ALIKES.flatMap((line) => {
    const things = shuffled(line.map(faceOfThing), random).filter((thing) => !used.has(thing));
    const runs: string[][] = [];
    while (things.length > 0) runs.push(things.splice(0, 2 + below(2, random)));
    return runs;
  });
  return [...new Set([...shuffled(clusters, random).flat(), ...LOOK_ALIKES.flat().map(faceOfThing)])];
}
