// The owner's report on a game in which each player has a board.
import { isArtwork } from "../../games/artwork.ts";
import type { Pair } from "../../games/deck.ts";
import type { Game } from "../../games/game.ts";
import { hardestPairs } from "../../games/hardest.ts";
import { keyOfPair, type PairPlayed } from "../../games/history.ts";
import { type Board, racingOf } from "../../games/racing.ts";
import type { Mistake, Report, ReportedDeck, ReportLine } from "../../protocol/report.ts";
import { deckOf, deckView } from "../deck.ts";
import { isRemoved, memberOf, seatOf } from "../members.ts";
import { pictureIn } from "../pictures.ts";
import type { Dealt, Room } from "../room.ts";

/** What a player has done on one board, or on several. */
export interface Tally {
  progress: number;
  slips: number;
  mistakes: PairPlayed[];
  helped: boolean;
}

export type Played = Tally & Omit<ReportLine, keyof Tally | "name" | "mark">;

export function tallyOf(game: Game, { state, seat }: Board): Tally {
  const { done, slips } = racingOf(game).progress(state);
  // A report outlasts a room's photos and drawings, so it names only words.
  const isMistakeInWords = ({ pair, takenFor }: PairPlayed) =>
    takenFor[0] && ![pair, ...takenFor].flat().some(isArtwork);
  const mistakes = game.pairsPlayed?.(state, [seat]).filter(isMistakeInWords) ?? [];
  return { progress: done, slips, mistakes, helped: game.view(state).helped === true };
}

/** A deal keeps this, since the room may have another deck by the time that its report is asked for. */
export function reportedDeck(room: Room): Pick<Dealt, "deck"> {
  const { deck } = deckView(room);
  if (!deck) return {};
  const { id, title, lessons } = deck;
  return { deck: { id, title, lessons, languages: deckOf(room)?.languages } satisfies ReportedDeck };
}

/** Bots, and those who were removed, are left out. */
export function reportOf(
  room: Room<Dealt>,
  about: Pick<Report, "goal" | "endedAt" | "madeAt">,
  boards: Played[],
): Report {
  const { startedAt, deck, teams } = room.stage;
  const lines = boards.flatMap((played) => {
    const team = (teams?.[played.member] ?? [played.member]).filter((id) => !isRemoved(room, id));
    return team.length > 0 && !seatOf(room, played.member).skill ? { played, team } : [];
  });

  const pairs: Pair[] = [];
  const places = new Map<string, number>();
  const placeOf = (pair: Pair): number => {
    const place = places.get(keyOfPair(pair)) ?? pairs.push(pair) - 1;
    places.set(keyOfPair(pair), place);
    return place;
  };
  const mistakeOf = ({ pair, takenFor }: Pick<PairPlayed, "pair" | "takenFor">): Mistake => ({
    pair: placeOf(pair),
    takenFor: [...new Set(takenFor.map(placeOf))],
  });

  const hardest = hardestPairs(lines.map(({ played }) => played.mistakes)).map((hard) => ({
    ...mistakeOf(hard),
    players: hard.players,
  }));
  const players = lines.map(({ played: { mistakes, helped, ...line }, team }): ReportLine => {
    const members = team.map((id) => memberOf(room, id));
    const [name, mark] = [members.map((member) => member.name).join(" + "), pictureIn(members[0]?.mark)];
    return { ...line, name, mark, mistakes: mistakes.map(mistakeOf), helped: helped || undefined };
  });
  return { game: room.game, startedAt, ...about, deck, players, pairs, hardest };
}
