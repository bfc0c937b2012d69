// The host's own cards. A room keeps them for its game to deal from, and tells nobody what is on them.
import { type Deck, labelOf } from "../games/deck.ts";
import { cleanDeck, type DeckProblem, problemsOf } from "../games/deck-checks.ts";
import { GAMES } from "../games/list.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { isSame, phaseOf, type Room } from "./room.ts";

const DECK_KEY = "deck";

export function setDeck(room: Room, typed: Deck | null): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  const [problem] = typed ? problemsOf(typed) : [];
  if (problem) return refusalOf(problem);
  const deck = typed ? cleanDeck(typed) : undefined;
  return isSame(deck, deckOf(room)) ? room : withDeck(room, deck);
}

export function withDeck(room: Room, deck: Deck | undefined): Room {
  const rows = room.rows.withRows([[DECK_KEY, deck]]);
  return { ...room, rows, deck: deck ? { ...labelOf(deck), pairs: deck.pairs.length } : null };
}

export function deckOf(room: Room): Deck | undefined {
  return room.deck ? room.rows.get(DECK_KEY) : undefined;
}

export function deckView({ deck, game }: Room): Pick<RoomView, "deck"> {
  return deck && GAMES[game].takesDecks ? { deck } : {};
}

function refusalOf({ code, ...params }: DeckProblem): Refusal {
  const firstTooMany = code === "too-many-pairs" && "most" in params && { pair: params.most + 1 };
  // Each problem has the parameters of its own sentence, which the compiler cannot follow through a union.
  return refuse("bad-deck", code as "face-blank", { ...params, ...firstTooMany } as { pair: number });
}
