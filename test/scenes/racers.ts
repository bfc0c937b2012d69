// Protocol clients in a race. They forget nothing, and the room's clock is wound past their locks.
import { bestFlip, bestStick } from "./guests.ts";

const COUNT_OR_LONGEST_LOCK = 3000;
const FULL_PILE = 49;

/** Deals a race, and leaves it in its count of three. */
export async function dealRace({ host, people }, options) {
  if (host.room.phase === "lobby") await host.do({ type: "start" });
  await host.do({ type: "deal", options, mode: "race" });
  await Promise.all(people.map((person) => person.until(({ game }) => game?.startedAt === host.game.startedAt)));
}

export async function endCount(racers, wind) {
  await wind(racers[0].room.code, COUNT_OR_LONGEST_LOCK);
  await Promise.all(racers.map((racer) => racer.until(({ game }) => game?.status === "playing")));
}

/** Each racer plays on until they have got as far as `targetOf` their index says. */
export async function raceTo(racers, targetOf, wind) {
  async function playUntilLocked(racer, index) {
    while (progressOf(racer.board) < targetOf(index)) {
      const seen = { you: racer.you, messages: racer.messages, game: racer.board.next ?? racer.board };
      const move = seen.game.kind === "matchstix" ? bestStick(seen) : bestFlip(seen);
      await racer.do({ type: "move", turn: racer.board.turn, move });
      if (racer.board.next) return true;
    }
    return false;
  }
  while ((await Promise.all(racers.map(playUntilLocked))).includes(true)) {
    await wind(racers[0].room.code, COUNT_OR_LONGEST_LOCK);
    for (const { socket } of racers) socket.send("ping");
  }
}

const progressOf = (board) => (board.kind === "matchstix" ? FULL_PILE - board.pile : board.gone.length / 2);
