import { reportMessage } from "../../src/room/results.ts";
import { MINUTE, SECOND } from "./party.ts";
import { Racers } from "./racers.ts";

export const DAY = 24 * 60 * MINUTE;

export const deckOf = (length) => ({
  id: "words",
  title: "Words",
  pairs: Array.from({ length }, (_, pair) => [`«q${pair}»`, `«a${pair}»`]),
});

/** A room whose first person has dealt a game that is played any time, and closes in a week. */
export class Apart extends Racers {
  constructor(people, { options = { level: "tiny" }, deck, practice, ...party } = {}) {
    super(people, party);
    this.owner = people[0];
    if (deck) this.do(this.owner, "set-deck", { deck });
    this.do(this.owner, "start").do(this.owner, "deal", {
      options,
      mode: "anytime",
      closesAt: this.now + 7 * DAY,
      practice,
    });
  }

  line(who) {
    return this.board(who).line;
  }

  /** Plays on to the end of a go, and spends `think` over each match. */
  go(who, think = SECOND) {
    do {
      this.do(who, "begin");
      while (!this.board(who).result) this.wait(think).play(who);
    } while (this.line(who).progress < this.game.goal);
    return this;
  }

  /** Misses, and waits out the lock. */
  slip(who) {
    return this.play(who, false).wait(this.board(who).deadline - this.now);
  }
}

export const reportFor = (party, who, lastGame = false) =>
  reportMessage(party.room, party.ids[who], lastGame, party.now);
