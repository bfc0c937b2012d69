// The host's own cards. A room keeps them for its game to deal from, and tells nobody what is on them.
import type { Deck } from "../games/deck.ts";
import { cleanDeck, type DeckProblem, problemsOf } from "../games/deck-checks.ts";
import { GAMES } from "../games/list.ts";
import { type Refusal, refuse } from "../protocol/refusals.ts";
import type { RoomView } from "../protocol/server-messages.ts";
import { phaseOf, type Room } from "./room.ts";

export function setDeck(room: Room, deck: Deck | null): Room | Refusal {
  if (phaseOf(room) === "playing") return refuse("wrong-phase", "already-playing");
  const { deck: _, ...withPictures } = room;
  if (!deck) return withPictures;
  const [problem] = problemsOf(deck);
  return problem ? refusalOf(problem) : { ...room, deck: cleanDeck(deck) };
}

export function deckView({ deck, game }: Room): Pick<RoomView, "deck"> {
  return deck && GAMES[game].takesDecks ? { deck: { title: deck.title, pairs: deck.pairs.length } } : {};
}

function refusalOf({ code, ...params }: DeckProblem): Refusal {
  const firstTooMany = code === "too-many-pairs" && "most" in params && { pair: params.most + 1 };
  // Each problem has the parameters of its own sentence, which the compiler cannot follow through a union.
  return refuse("bad-deck", code as "face-blank", { ...params, ...firstTooMany } as { pair: number });
}
