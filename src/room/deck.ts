// The host's own cards. A room keeps them for its game to deal from, and tells nobody what is on them.
import { artworkFaces, hasPhotos, isArtwork } from "../games/artwork.ts";
import { DECK_LIMITS, type Deck, labelOf, type Pair } from "../games/deck.ts";
import { cleanDeck, type DeckProblem, problemsOf } from "../games/deck-checks.ts";
import { type DeckInPlay, historyAfter, historyFrom } from "../games/history.ts";
import { GAMES, type GameId } from "../games/list.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { deleteArtwork, facesIn, heldArtwork, isHeldFor, showArtwork } from "./artwork.ts";
import { lacksRole } from "./attendance/host.ts";
import { isSame, type Person, phaseOf, type Room } from "./room.ts";

const DECK_KEY = "deck";
/** The names go out with every view of the room. */
const MOST_LESSONS_TOLD = 4;

/** With no `history`, each pair keeps the one that it had in the deck before. */
export function setDeck(room: Room, typed: Deck | null, history?: number[]): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  const [problem] = typed ? problemsOf(typed, DECK_LIMITS.mostPairsInRoom) : [];
  if (problem) return refusalOf(problem);
  if (history && history.length !== typed?.pairs.length)
    return refuse("bad-message", "bad-field", { field: "history" });
  const [earlier, cleaned] = [deckOf(room), typed && cleanDeck(typed)];
  const known = facesIn(room);
  if (cleaned && !artworkFaces(cleaned).every((face) => known.includes(face))) return refuse("bad-deck", "no-artwork");
  const kept = history ?? (earlier && cleaned && historyFrom(earlier, cleaned));
  const deck = cleaned ? { ...cleaned, ...(kept?.some(Boolean) && { history: kept }) } : undefined;
  return isSame(deck, earlier) ? room : withDeck(room, deck);
}

export function withDeck(room: Room, deck: DeckInPlay | undefined): Room {
  const set = { ...room, rows: room.rows.withRows([[DECK_KEY, deck]]), deck: deck ? summaryOf(deck) : null };
  return room.artwork?.count ? showArtwork(set, deck ? artworkFaces(deck) : []) : set;
}

/** The owner can take out any artwork, and its maker can take it back while it is held. */
export function takeOutFor(room: Room, sender: Person, face: string): Room | Refusal {
  const isTheirs = heldArtwork(room).some((held) => held.face === face && isHeldFor(room, sender, held.by));
  return (!isTheirs && lacksRole(room, sender, "owner")) || takeOut(room, [face]);
}

/** Deletes artwork at once, and its pairs from the deck. A game that has them plays on without what they showed. */
export function takeOut(before: Room, faces: string[]): Room {
  const room = faces[0] ? withWordsFor(before, faces) : before;
  const [deck, without] = [faces[0] ? deckOf(room) : undefined, deleteArtwork(room, faces)];
  const stays = deck?.pairs.map((pair) => !pair.some((face) => faces.includes(face)));
  if (!deck || !stays?.includes(false)) return without;
  const left = <Item>(items: Item[]) => items.filter((_, place) => stays[place]);
  const rest = { ...deck, pairs: left(deck.pairs), history: deck.history && left(deck.history), lessons: undefined };
  // One pair cannot be dealt face up.
  return withDeck(without, rest.pairs.length > 1 ? rest : undefined);
}

/** A drawing gives way to its word: on any board, and in the deck for as long as its twin is a drawing. */
function withWordsFor(room: Room, faces: string[]): Room {
  const deck = deckOf(room);
  const { subjects } = deck ?? {};
  const words = Object.fromEntries(faces.flatMap((face) => (subjects?.[face] ? [[face, subjects[face]]] : [])));
  if (!deck || Object.keys(words).length === 0) return room;
  const pairs = deck.pairs.map((pair) => {
    const replaced = pair.map((face) => words[face] ?? face) as Pair;
    return replaced.some(isArtwork) ? replaced : pair;
  });
  const takenOut = phaseOf(room) === "playing" ? { ...room.takenOut, ...words } : room.takenOut;
  return withDeck({ ...room, takenOut }, { ...deck, pairs });
}

function summaryOf(deck: Deck): NonNullable<RoomView["deck"]> {
  const twins = deck.pairs.filter(([one, other]) => one === other);
  return {
    ...labelOf(deck),
    pairs: deck.pairs.length,
    ...(deck.lessons && deck.lessons.length <= MOST_LESSONS_TOLD && { lessons: deck.lessons.map(({ name }) => name) }),
    ...(2 * twins.length > deck.pairs.length && { twins: true }),
    ...(deck.subjects && { drawn: true }),
    ...(hasPhotos(deck) && { photos: true }),
  };
}

export function deckOf(room: Room): DeckInPlay | undefined {
  return room.deck ? room.rows.get(DECK_KEY) : undefined;
}

/** Notes which pairs these boards have played, for the next deal. What a bot gets wrong does not come back. */
export function withPairsPlayed(room: Room, game: GameId, states: unknown[]): Room {
  const deck = deckOf(room);
  const players = room.members.flatMap(({ kind, id }) => (kind === "bot" ? [] : id));
  const played = states.flatMap((state) => GAMES[game].pairsPlayed?.(state, players) ?? []);
  return deck && played.length > 0 ? withDeck(room, { ...deck, history: historyAfter(deck, played) }) : room;
}

export function deckView({ deck, game }: Room): Pick<RoomView, "deck"> {
  return deck && GAMES[game].takesDecks ? { deck } : {};
}

function refusalOf({ code, ...params }: DeckProblem): Refusal {
  const firstTooMany = code === "too-many-pairs" && "most" in params && { pair: params.most + 1 };
  // Each problem has the parameters of its own sentence, which the compiler cannot follow through a union.
  return refuse("bad-deck", code as "face-blank", { ...params, ...firstTooMany } as { pair: number });
}
