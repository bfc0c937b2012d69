// The deal is drawn once and kept in a row, from which each player is dealt the same cards whenever they come.
import { hasPhotos } from "../../../games/artwork.ts";
import type { Deck } from "../../../games/deck.ts";
import type { MemberId } from "../../../games/game.ts";
import { itemAt } from "../../../games/item-at.ts";
import { GAMES } from "../../../games/list.ts";
import { type Board, canBeRaced, dealBoards, racingOf } from "../../../games/racing.ts";
import type { Random } from "../../../games/random.ts";
import type { Deal } from "../../../protocol/client-messages.ts";
import { LIMITS } from "../../../protocol/limits.ts";
import { type Refusal, refuse } from "../../../protocol/refusals.ts";
import { reportedDeck } from "../../boards/report.ts";
import { deckOf } from "../../deck.ts";
import { closingAt } from "../../lasting.ts";
import type { Room, World } from "../../room.ts";
import type { Anytime, AnytimeRoom } from "./stage.ts";

/** One board of a go. */
interface BoardDeal {
  options: object;
  deck?: Deck;
  /** The numbers that it was dealt with. */
  drawn: number[];
}

export const dealKey = ({ stage }: AnytimeRoom): string => `deal:${stage.deal}`;

export function deal(room: Room, { options, closesAt, practice = false }: Deal, world: World): Room | Refusal {
  const { now, random } = world;
  const game = GAMES[room.game];
  const deck = game.takesDecks && deckOf(room);
  if (!canBeRaced(game, options)) return refuse("bad-message", "not-raceable");
  if (closesAt === undefined) return refuse("bad-message", "bad-field", { field: "closesAt" });
  if (!mayCloseAt(closesAt, now)) return BAD_CLOSING;
  if (deck && hasPhotos(deck)) return refuse("bad-deck", "no-photos-apart");
  if (deck && deck.pairs.length > LIMITS.pairsInAGo)
    return refuse("bad-deck", "too-long-for-a-go", { most: LIMITS.pairsInAGo });

  const { everyPair, progress } = racingOf(game);
  const whole = deck && { ...deck, lessons: undefined, history: undefined };
  const deals = ((whole && everyPair?.(options, whole, random)) || [{ options }]).map((part) => ({
    ...part,
    drawn: [],
  }));
  // Dealing each board once draws its numbers.
  const goals = deals.map((part) => progress(boardFrom(room, part, "", 0, random).state).goal);
  const stage: Anytime = {
    kind: "anytime",
    deal: room.turn + 1,
    seats: [],
    times: [],
    ...reportedDeck(room),
    startedAt: now,
    closesAt,
    pausedFor: 0,
    pausedBy: null,
    practice,
    goal: goals.reduce((sum, goal) => sum + goal, 0),
    boards: deals.length,
    timer: { kind: "open" },
  };
  const dealt = closingAt({ ...room, stage, turn: stage.deal }, closesAt, now);
  return { ...dealt, rows: room.rows.withRows([[dealKey(dealt), deals]]) };
}

export const BAD_CLOSING = refuse("bad-message", "bad-closing", { most: LIMITS.openDays });

export function mayCloseAt(closesAt: number, now: number): boolean {
  return closesAt > now && closesAt <= now + LIMITS.openDays * 86_400_000;
}

/** One of a go's boards. Where the game lays cards out for each player, it does so afresh for each go. */
export function dealBoard(room: AnytimeRoom, place: number, seat: MemberId, turn: number, random: Random): Board {
  const part = itemAt(room.rows.get<BoardDeal[]>(dealKey(room)) ?? [], place);
  return boardFrom(room, { ...part, drawn: [...part.drawn] }, seat, turn, random);
}

function boardFrom(room: Room, part: BoardDeal, id: MemberId, turn: number, random: Random): Board {
  const player = { id, skill: null, help: 0 } as const;
  return itemAt(dealBoards(GAMES[room.game], part.options, [player], turn, random, part.deck, part.drawn), 0);
}
