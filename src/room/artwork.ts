// A room's photos and drawings. Each has a row of its own, which no move writes and no update holds: a screen asks for
// them all at once. What the deck names is shown to everyone. The rest is held, for its maker and the owner alone.
import { type Artwork, type Artworks, isPhoto } from "../games/artwork.ts";
import type { MemberId } from "../games/game.ts";
import type { ArtworkAnswer, ArtworkRequest } from "../protocol/requests.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { isSame, type Person, type Room } from "./room.ts";

const INDEX_KEY = "artwork";
const ROW_PREFIX = "artwork:";

interface Entry {
  by: MemberId;
  inDeck: boolean;
  inLastGame: boolean;
}

/** By face, in the order in which they came. */
type Index = Record<string, Entry>;

/** Such a row is too large to be kept in memory, or in a page's `localStorage`. */
export function isArtworkRow(key: string): boolean {
  return key.startsWith(ROW_PREFIX);
}

export function facesIn(room: Room): string[] {
  return Object.keys(indexOf(room));
}

export function artworkIn(room: Room): { face: string; by: MemberId }[] {
  return Object.entries(indexOf(room)).map(([face, { by }]) => ({ face, by }));
}

export function heldArtwork(room: Room): { face: string; by: MemberId }[] {
  return Object.entries(indexOf(room)).flatMap(([face, entry]) => (isShown(entry) ? [] : { face, by: entry.by }));
}

/** A face that the room has already keeps its artwork, since screens may have fetched that. */
export function addArtwork(room: Room, artwork: Artworks, by: MemberId): Room {
  const index = indexOf(room);
  const added = Object.keys(artwork).filter((face) => !index[face]);
  const rows = room.rows.withRows(added.map((face) => [ROW_PREFIX + face, artwork[face]]));
  const entries = added.map((face): [string, Entry] => [face, { by, inDeck: false, inLastGame: false }]);
  return added.length === 0 ? room : withIndex({ ...room, rows }, [...Object.entries(index), ...entries]);
}

export function deleteArtwork(room: Room, faces: string[]): Room {
  return withIndex(
    room,
    Object.entries(indexOf(room)).filter(([face]) => !faces.includes(face)),
  );
}

/** The deck now names these faces and no others. */
export function showArtwork(room: Room, faces: string[]): Room {
  return marked(room, (face, entry) => ({ ...entry, inDeck: faces.includes(face) }));
}

/** A drawing outlasts its deck for as long as its game can be looked back on. A photo does not. */
export function followLastGame(before: Room, room: Room): Room {
  if (before.lastGame === room.lastGame) return room;
  return marked(room, (face, entry) => ({ ...entry, inLastGame: entry.inDeck && !isPhoto(face) }));
}

export function artworkView({ artwork }: Room): Pick<RoomView, "artwork"> {
  return artwork?.count ? { artwork: { shown: artwork.shown, held: artwork.held } } : {};
}

/** Whoever has borrowed a seat did not make what its member made. */
export function isHeldFor(room: Room, person: Person | null, by: MemberId): boolean {
  return person !== null && (person.token === room.ownerToken || (person.id === by && !person.lentBy));
}

/** What one screen may have. It is in the order of the faces' names, which tell nothing. A watcher is `null`. */
export function artworkAnswer(room: Room, viewer: Person | null, { have = [], held }: ArtworkRequest): ArtworkAnswer {
  const shown = shownIn(indexOf(room));
  const theirs = held ? heldArtwork(room).filter(({ by }) => isHeldFor(room, viewer, by)) : [];
  const wanted = [...shown, ...theirs.map(({ face }) => face)].filter((face) => !have.includes(face));
  const found = wanted.map((face) => [face, readArtwork(room, face)] as const);
  const artwork = Object.fromEntries(found.flatMap(([face, one]) => (one ? [[face, one]] : [])));
  return { type: "artwork", shown, held: theirs, artwork };
}

function readArtwork(room: Room, face: string): Artwork | undefined {
  return room.rows.get(ROW_PREFIX + face);
}

function indexOf(room: Room): Index {
  return (room.artwork?.count && room.rows.get<Index>(INDEX_KEY)) || {};
}

const isShown = ({ inDeck, inLastGame }: Entry) => inDeck || inLastGame;

const shownIn = (index: Index) =>
  Object.entries(index)
    .flatMap(([face, entry]) => (isShown(entry) ? face : []))
    .sort();

/** Changes every entry. Whatever was shown, and no longer is, is deleted. */
function marked(room: Room, mark: (face: string, entry: Entry) => Entry): Room {
  const entries = Object.entries(indexOf(room)).flatMap(([face, before]): [string, Entry][] => {
    const entry = mark(face, before);
    return isShown(before) && !isShown(entry) ? [] : [[face, entry]];
  });
  return withIndex(room, entries);
}

function withIndex(room: Room, entries: [string, Entry][]): Room {
  const [before, index] = [indexOf(room), Object.fromEntries(entries)];
  if (isSame(before, index)) return room;
  const gone = Object.keys(before).flatMap((face) => (index[face] ? [] : ROW_PREFIX + face));
  const rows = room.rows.without(gone).withRows([[INDEX_KEY, entries.length > 0 ? index : undefined]]);
  const { shown = 0, held = 0 } = room.artwork ?? {};
  const heldIn = (all: Index) => Object.entries(all).flatMap(([face, entry]) => (isShown(entry) ? [] : face));
  const changes = (facesOf: (all: Index) => string[]) => Number(!isSame(facesOf(before), facesOf(index)));
  const artwork = { count: entries.length, shown: shown + changes(shownIn), held: held + changes(heldIn) };
  return { ...room, rows, artwork };
}
