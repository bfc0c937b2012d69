// The host's own cards. A room keeps them for its game to deal from, and tells nobody what is on them.
import { DECK_LIMITS, type Deck, labelOf } from "../games/deck.ts";
import { cleanDeck, type DeckProblem, problemsOf } from "../games/deck-checks.ts";
import { type DeckInPlay, historyAfter, historyFrom } from "../games/history.ts";
import { GAMES, type GameId } from "../games/list.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { isSame, phaseOf, type Room } from "./room.ts";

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
  const kept = history ?? (earlier && cleaned && historyFrom(earlier, cleaned));
  const deck = cleaned ? { ...cleaned, ...(kept?.some(Boolean) && { history: kept }) } : undefined;
  return isSame(deck, earlier) ? room : withDeck(room, deck);
}

export function withDeck(room: Room, deck: DeckInPlay | undefined): Room {
  return { ...room, rows: room.rows.withRows([[DECK_KEY, deck]]), deck: deck ? summaryOf(deck) : null };
}

function summaryOf(deck: Deck): NonNullable<RoomView["deck"]> {
  const twins = deck.pairs.filter(([one, other]) => one === other);
  return {
    ...labelOf(deck),
    pairs: deck.pairs.length,
    ...(deck.lessons && deck.lessons.length <= MOST_LESSONS_TOLD && { lessons: deck.lessons.map(({ name }) => name) }),
    ...(2 * twins.length > deck.pairs.length && { twins: true }),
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
