import { GAMES } from "../../../src/games/list.ts";
import { COLOURS } from "../../../src/protocol/colours.ts";
import { playWithBots } from "../../games/play.ts";

const NAMES = ["Grandma", "Alexander", "Priya", "José"];

/** A game played by bots, as a room hands it over, with the steps that it took. */
export function finishedGame(game, play, names = NAMES) {
  const { seats, steps, state } = playWithBots(GAMES[game], play);
  const players = seats.map((id, seat) => ({
    id,
    name: names[seat % names.length],
    bot: seat % 2 ? "easy" : null,
    colour: COLOURS[(seat * 5) % COLOURS.length],
    ...(seat === 0 && { mark: "yellow duck" }),
  }));
  const record = GAMES[game].record(state);
  return { finished: { game, players, startedAt: 1_798_165_000_123, endedAt: 1_798_165_400_789, record }, steps };
}
