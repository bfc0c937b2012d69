// Checks a room after every step. The checks restate the rules from views, messages and the referee's own notes, with
// their own numbers, so that a mistake in src/room is not repeated here.

import { actsAt, wakeAt } from "../../src/room/apply.ts";
import { wholeUpdate } from "../../src/room/views.ts";
import { checkAnswer } from "./checks/answers.ts";
import { Attendance } from "./checks/attendance.ts";
import { checkCalls } from "./checks/calls.ts";
import { checkClaims } from "./checks/claims.ts";
import { checkDeck } from "./checks/deck.ts";
import { checkDrawing } from "./checks/drawing.ts";
import { checkFaceUp } from "./checks/face-up.ts";
import { checkHelp } from "./checks/help.ts";
import { checkHost } from "./checks/host.ts";
import { checkLock } from "./checks/lock.ts";
import { must } from "./checks/must.ts";
import { checkOutage } from "./checks/outage.ts";
import { checkPause } from "./checks/pause.ts";
import { checkPresenter } from "./checks/presenter.ts";
import { checkRace, checkWhatRacersWereSent } from "./checks/race.ts";
import { checkResult } from "./checks/result.ts";
import { Standings } from "./checks/standings.ts";
import { checkTable } from "./checks/table.ts";
import { checkWhatWasSent } from "./checks/traffic.ts";
import { milestones } from "./milestones.ts";

export class Referee {
  /** What has happened, for the report of a failure. */
  story = [];
  /** When the router went silent, while it is. */
  silentSince = null;
  #server;
  #counts;
  #seen;
  #attendance;
  #standings = new Standings();
  #notes = { highestTurn: -1, movesMade: new Set(), passes: new Set(), lastGameBoards: 0 };

  constructor(server, founder, counts, seen = (game, ...about) => game.seen(...about)) {
    this.#server = server;
    this.#counts = counts;
    this.#seen = seen;
    this.#attendance = new Attendance(founder);
    /** As a TV sees the room. */
    this.views = wholeUpdate(server.room, null, server.now);
  }

  get steps() {
    return this.story.length;
  }

  /** The room wakes `late` after it was to. Many a wake-up finds nothing to do, and that is not a step. */
  wake(late, happen) {
    const server = this.#server;
    // A room that is this late with a clock or a bot cannot tell that it was not on a laptop that slept.
    const kind = server.now > actsAt(server.room) + 8000 ? "sleep" : "alarm";
    if (this.changesTheRoom(happen)) this.step({ kind, late }, () => {});
  }

  /** If it does not, all that it may have sent is a race's standings, which were held back. */
  changesTheRoom(happen) {
    const server = this.#server;
    const { room } = server;
    happen();
    if (server.room !== room) return true;
    const parts = [...server.takeTraffic().sent.values()].flatMap(({ update }) => Object.keys(update));
    must(
      parts.every((part) => ["type", "now", "game"].includes(part)),
      "only the standings are held back",
    );
    return false;
  }

  /** `happen` does the deed, and may return more to know about it: its `refusal`, or its new `socket`. */
  step(deed, happen, knocker = undefined) {
    const server = this.#server;
    const [before, roomBefore, rowsBefore] = [this.views, server.room, server.rowsWritten];
    this.story.push(Object.assign(deed, { now: server.now }));
    const { refusal, socket } = happen() ?? {};
    if (refusal) deed.refused = refusal.reason;
    if (socket) deed.from = socket.you;
    if (knocker && knocker.you !== undefined) deed.admitted = knocker.you;
    this.views = wholeUpdate(server.room, null, server.now);

    const { room, now, wakesAt: alarmAt, tickAt, sockets, knockers } = server;
    const { events, sent } = server.takeTraffic();
    const [attendance, { silentSince }] = [this.#attendance, this];
    const step = { deed, before, after: this.views, room, now, alarmAt, tickAt, sockets, knockers, events, sent };
    Object.assign(step, { attendance, silentSince, changedRoom: room !== roomBefore });
    step.isOutage = deed.kind === "outage" || deed.kind === "sleep";
    const isFree = deed.kind === "message" && !step.changedRoom;
    must(!isFree || server.rowsWritten === rowsBefore, "a message that changes nothing writes nothing");
    must(!refusal || (room === roomBefore && sent.size === 0), "a refusal changes nothing");
    checkAnswer(step, this.#notes);
    checkLock(step, this.#notes);
    checkOutage(step);
    attendance.check(step);
    checkHost(step);
    checkPresenter(step, this.#notes);
    const isRace = this.views.game?.kind === "race";
    for (const check of isRace ? [checkRace] : [checkTable, checkResult]) check(step, this.#notes);
    this.#checkBoardRows(isRace);
    this.#standings.check(step);
    checkClaims(step);
    checkPause(step, this.#notes);
    checkCalls(step, this.#notes);
    // Letting a removed finisher back in can bring back a closing clock that has since run out.
    must(wakeAt(room) > now || deed.admitted || silentSince, "nothing is due once the room has caught up");
    checkFaceUp(step, this.#notes);
    checkDeck(step, this.#seen);
    checkDrawing(step, this.#notes, server.rules);
    checkHelp(step, this.#notes, this.#seen);
    if (!refusal) (isRace ? checkWhatRacersWereSent : checkWhatWasSent)(step, server.rules);
    for (const milestone of milestones(step)) this.#counts[milestone] = (this.#counts[milestone] ?? 0) + 1;
  }

  #checkBoardRows(isRace) {
    const [{ room, game }, notes] = [this.views, this.#notes];
    const onTable = isRace ? room.seats.length : 0;
    const isLastGame = Boolean(game?.result) && this.#server.room.lastGame?.deal === this.#server.room.stage.deal;
    if (isLastGame) notes.lastGameBoards = onTable;
    const due = notes.lastGameBoards + (isLastGame ? 0 : onTable);
    must(this.#server.boardRows === due, "a board's row lasts as long as its race is on the table, or the last game");
  }
}
