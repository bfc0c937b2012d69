// Checks a room after every step. The checks restate the rules from views, messages and the referee's own notes, with
// their own numbers, so that a mistake in src/room is not repeated here.

import { wakeAt } from "../../src/room/apply.ts";
import { wholeUpdate } from "../../src/room/views.ts";
import { checkAnswer } from "./checks/answers.ts";
import { Attendance } from "./checks/attendance.ts";
import { checkClaims } from "./checks/claims.ts";
import { checkDeck } from "./checks/deck.ts";
import { checkHoldup } from "./checks/holdup.ts";
import { checkHost } from "./checks/host.ts";
import { must } from "./checks/must.ts";
import { checkPause } from "./checks/pause.ts";
import { checkRace, checkWhatRacersWereSent } from "./checks/race.ts";
import { checkResult } from "./checks/result.ts";
import { Standings } from "./checks/standings.ts";
import { checkTable } from "./checks/table.ts";
import { checkWhatWasSent } from "./checks/traffic.ts";
import { milestones } from "./milestones.ts";

export class Referee {
  /** What has happened, for the report of a failure. */
  story = [];
  #server;
  #tally;
  #seen;
  #attendance;
  #standings = new Standings();
  #notes = { highestTurn: -1, movesMade: new Set() };

  constructor(server, founder, tally, seen = (game, state, seat) => game.seen(state, seat)) {
    this.#server = server;
    this.#tally = tally;
    this.#seen = seen;
    this.#attendance = new Attendance(founder);
    /** As a TV sees the room. */
    this.views = wholeUpdate(server.room, null, server.now);
  }

  get steps() {
    return this.story.length;
  }

  /** The room wakes `late` after its alarm was due. Many an alarm finds nothing to do, and that is not a step. */
  wake(late, happen) {
    const { room } = this.#server;
    happen();
    if (this.#server.room !== room) this.step({ kind: "alarm", late }, () => {});
  }

  /** `happen` does the deed, and may return more to know about it: its `refusal`, or its new `socket`. */
  step(deed, happen) {
    const server = this.#server;
    const [before, roomBefore, rowsBefore] = [this.views, server.room, server.rowsWritten];
    this.story.push(Object.assign(deed, { now: server.now }));
    const { refusal, socket } = happen() ?? {};
    if (refusal) deed.refused = refusal.reason;
    if (socket) deed.from = socket.you;
    this.views = wholeUpdate(server.room, null, server.now);

    const { room, now, wakesAt: alarmAt, tickAt, sockets } = server;
    const { events, sent } = server.takeTraffic();
    const attendance = this.#attendance;
    const step = { deed, before, after: this.views, room, now, alarmAt, tickAt, sockets, events, sent, attendance };
    step.changedRoom = room !== roomBefore;
    const isFree = deed.kind === "message" && !step.changedRoom;
    must(!isFree || server.rowsWritten === rowsBefore, "a message that changes nothing writes nothing");
    must(!refusal || (room === roomBefore && sent.size === 0), "a refusal changes nothing");
    checkAnswer(step, this.#notes);
    attendance.check(step);
    checkHost(step);
    const isRace = this.views.game?.kind === "race";
    for (const check of isRace ? [checkRace] : [checkTable, checkResult]) check(step, this.#notes);
    must(server.boardRows === (isRace ? this.views.room.seats.length : 0), "a board's row lasts as long as its race");
    this.#standings.check(step);
    checkClaims(step);
    checkPause(step, this.#notes);
    checkHoldup(step, this.#notes);
    must(wakeAt(room) > now, "nothing is due once the room has caught up");
    checkDeck(step, this.#seen);
    if (!refusal) (isRace ? checkWhatRacersWereSent : checkWhatWasSent)(step, server.rules);
    for (const milestone of milestones(step)) this.#tally[milestone] = (this.#tally[milestone] ?? 0) + 1;
  }
}
