import { SEATS, type Version } from "../../../src/games/matchstix/types.ts";

/** A guess at how long a person thinks, and a bot's pause. */
const SECONDS_A_MOVE = { person: 15, bot: 1.5 };

/**
 * The usual number of moves, as Medium bots play. Plus lasts until the pile is gone, and more hands leave a smaller
 * pile.
 */
export function movesInRound(version: Version, seats: number): number {
  return version === "plus" ? 100 - 9 * seats : 42;
}

/** The expected length of a game, rounded as a person would say it. */
export function minutesFor(version: Version, rounds: number, players: { bot: unknown }[]): number {
  const seats = Math.max(SEATS.least, Math.min(SEATS.most, players.length));
  const people = Math.min(seats, players.filter(({ bot }) => !bot).length);
  const secondsAMove = (people * SECONDS_A_MOVE.person + (seats - people) * SECONDS_A_MOVE.bot) / seats;
  const minutes = (rounds * movesInRound(version, seats) * secondsAMove) / 60;
  return minutes < 8 ? Math.ceil(minutes) : 5 * Math.round(minutes / 5);
}
