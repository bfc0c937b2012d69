// One evening in one room, with all that goes wrong in it. Everything follows from the seed.
import { GAME_IDS } from "../../src/games/list.ts";
import { below, pick, seeded } from "../../src/games/random.ts";
import { findBoard } from "../../src/room/boards/boards.ts";
import { anyAboutDrawing, someDrawing, startDrawing } from "./artists.ts";
import { must } from "./checks/must.ts";
import { deviceOf, interruption } from "./interruptions.ts";
import { anyMessage, goodMove, nextFromHost, someName } from "./messages.ts";
import { Referee } from "./referee.ts";
import { Server } from "./server.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
/** Around each of the room's deadlines, so that both sides of each are tried. */
const SPELLS = [SECOND, 10 * SECOND - 1, 10 * SECOND, 30 * SECOND, 2 * MINUTE - 1, 2 * MINUTE, 5 * MINUTE, HOUR];

export class Evening {
  #random;
  #server;
  #tokens;
  /** The share of steps at which something goes wrong. */
  #trouble;
  #hibernations;
  /** The share of its games that are races. */
  #races;
  /** Until then nobody does anything, and only alarms ring. */
  #quietUntil = 0;
  #passes = [];
  /** The room's maker runs it from a big screen. */
  #isPresented;
  /** Its players mostly draw their cards. */
  #draws;
  /** Its players often give themselves a helping hand, or take it away. */
  #isHelped;

  constructor(seed, counts, fault) {
    const random = seeded(seed);
    const people = random() < 0.008 ? 155 : pick([1, 2, 2, 3, 3, 4, 5, 8], random);
    this.#random = random;
    this.#tokens = Array.from({ length: people }, (_, person) => `secret-token-${1000 + person}`);
    this.#trouble = pick([0.03, 0.1, 0.3, 0.6], random);
    this.#hibernations = pick([0.01, 0.01, 0.03, 0.03, 0.1, 0.1, 1], random);
    this.#races = pick([0, 0, 0, 0.5, 1], random);
    this.#isPresented = people > 1 && seed % 5 === 3;
    this.#isHelped = seed % 4 === 2;
    const game = pick(GAME_IDS, random);
    this.#draws = game === "match-maker" && people > 1 && seed % 4 === 0;
    this.#server = new Server(game, this.#tokens[0], random, fault);
    this.referee = new Referee(this.#server, this.#tokens[0], counts, fault.seen);
  }

  play() {
    const length = this.#chance(0.015) ? 1000 : 10 + below(100, this.#random);
    if (this.#isPresented) this.#arrive(this.#tokens[0]);
    for (const token of this.#tokens) if (this.#chance(0.8)) this.#arrive(token);
    if (this.#chance(0.3)) for (const socket of this.#server.sockets) this.#bringGuests(socket);
    if (this.#chance(0.1)) this.#arrive(null);
    if (this.#chance(0.04)) for (const socket of this.#server.sockets.slice(0, 1)) this.#addBots(socket);
    // A crowd takes many steps just to arrive.
    const end = this.#tokens.length > 100 ? this.referee.steps + 60 : length;
    while (this.referee.steps < end) {
      if (this.#chance(this.#hibernations)) this.#server.hibernate();
      if (this.#chance(this.#trouble / 2)) this.#server.loseTimer();
      if (this.#server.now < this.#quietUntil) this.#waitUntil(this.#quietUntil);
      else this.#doSomething();
    }
    this.#goHome();
  }

  #doSomething() {
    this.#passTimeTo(this.#server.now + below(700, this.#random));
    const slow = this.#server.sockets.filter(({ underWay }) => underWay?.length > 0);
    if (slow.length > 0 && this.#chance(0.3)) this.#deliver(this.#pick(slow));
    else if (this.#chance(this.#trouble)) this.#makeTrouble();
    else if (!this.#interrupt()) this.#carryOn();
  }

  /** Tells whether anyone did, or dawdled until they could be called, or until a call ran out. */
  #interrupt() {
    const { views } = this.referee;
    const { now, sockets } = this.#server;
    if (this.#server.knockers.length > 0 && this.#chance(0.5)) return this.#answerTheDoor();
    if (views.room.call && this.#chance(0.4)) this.#quietUntil = views.room.call.until;
    const callableAt = (views.game?.callableAt ?? views.room.callableAt ?? Infinity) - this.#pick([0, 0, 0, 1]);
    if (now < callableAt && callableAt < Infinity && this.#chance(0.04)) this.#quietUntil = callableAt;
    if (this.#quietUntil > now) return true;
    const isRacing = views.game?.kind === "race" && !views.game.result;
    const restarts = views.game?.pausedBy ? 0.15 : views.game?.status === "showing-miss" ? 0.03 : isRacing ? 0.01 : 0;
    if (restarts && this.#chance(restarts)) {
      this.#restart();
      return true;
    }
    const isClaimAbout = views.room.members.some(({ claims }) => claims);
    if (!this.#chance(views.game?.pausedBy || now >= callableAt || isClaimAbout ? 0.7 : 0.25)) return false;
    const [sender, message] = interruption(views, now, this.#random);
    const socket = sockets.findLast(({ you }) => you && you === sender);
    if (socket) this.#say(socket, message);
    return socket !== undefined;
  }

  /** Mostly it is the host who answers. */
  #answerTheDoor() {
    const { sockets, knockers } = this.#server;
    const members = sockets.filter(({ you }) => you);
    const socket = (this.#chance(0.8) && members.find(({ you }) => you === this.referee.views.room.host)) || members[0];
    const knocker = this.#pick(knockers);
    if (!socket) return false;
    const { id, arrival } = knocker.note.role;
    const message = { type: this.#chance(0.8) ? "admit" : "turn-away", knock: id };
    const answer = () => ({ refusal: this.#server.receive(socket, message) });
    this.referee.step({ kind: "message", from: socket.you, message, token: arrival?.token }, answer, knocker);
    return true;
  }

  /** Whoever the room is waiting for does their part. */
  #carryOn() {
    const { room, game } = this.referee.views;
    const playing = room.phase === "playing";
    const socket = this.#server.sockets.findLast(
      ({ you }) => you && you === (playing ? deviceOf(room, game.active) : room.host),
    );
    const benched = room.members.find(({ out, present }) => out && present)?.id;
    const bench = benched && this.#server.sockets.find(({ you }) => you === deviceOf(room, benched));
    const mover = room.phase === "over" && this.#server.sockets.findLast(({ you }) => you && you !== room.host);
    if (mover && this.#chance(0.25)) this.#changePhones(mover);
    else if (socket && room.presenter && this.#chance(room.presenter.namesHidden ? 0.04 : 0.3))
      this.#say(socket, { type: "show-names", shown: room.presenter.namesHidden });
    else if (socket && room.presenter && room.members[0] && this.#chance(0.1))
      this.#say(socket, { type: "make-host", member: this.#pick(room.members).id });
    else if (bench && this.#chance(0.1)) this.#say(bench, { type: "sit-out", member: benched, out: false });
    else if (room.drawing && this.#chance(0.95)) this.#draw();
    else if (socket && this.#draws && room.phase !== "lobby" && !playing && this.#chance(room.deck?.drawn ? 0.15 : 0.7))
      this.#say(socket, startDrawing(this.#random));
    else if (socket && !playing) this.#say(socket, nextFromHost(room, this.#chance(this.#races), this.#random));
    else if (game?.kind === "race" && game.status === "playing") this.#race();
    else if (socket && game.status === "playing")
      this.#move(socket, { ...this.#server.room.stage, ...game, seat: game.active });
    else if (playing && game.status !== "paused" && this.#chance(0.85)) this.#waitUntil(this.#server.now + MINUTE);
    else this.#arrive(this.#pick(this.#tokens));
  }

  #draw() {
    const { sockets, room } = this.#server;
    const open = room.stage.prompts.flatMap(({ id, artist, done }) => {
      const socket = !done && sockets.find(({ you }) => you === deviceOf(this.referee.views.room, artist));
      return socket ? [[socket, someDrawing(id, this.#random)]] : [];
    });
    if (open.length > 0 && this.#chance(0.9)) this.#say(...this.#pick(open));
    else this.#waitUntil(this.#server.now + MINUTE);
  }

  #move(socket, board) {
    if (this.#isHelped) this.#lendAHand(socket, board);
    if (this.#server.room.game === "matchstix" && this.#chance(0.05))
      this.#say(socket, { type: "lift", turn: board.turn, piece: this.#pick([0, 4, 5, null]) });
    this.#say(socket, goodMove(this.#server.room.game, board, this.#random));
  }

  #lendAHand(socket, { seat, turn }) {
    const member = this.#pick(this.referee.views.game.teams?.[seat] ?? [seat]);
    while (this.#chance(0.3)) this.#say(socket, { type: "set-help", member, help: this.#pick([0, 1, 1, 2]) });
    const others = this.#server.sockets.filter(({ you }) => you && you !== socket.you);
    if (others[0] && this.#chance(0.15)) this.#say(this.#pick(others), { type: "point", turn, piece: 3 });
  }

  /** A racer makes a run of moves, as fast as their board allows, or a little faster. */
  #race() {
    const server = this.#server;
    const racers = server.sockets.filter(({ picture }) => JSON.parse(picture.board ?? "null")?.active);
    if (racers.length === 0 || this.#chance(0.1)) return this.#waitUntil(server.now + MINUTE);
    if (this.#chance(0.08))
      return this.#say(server.sockets.find(({ you }) => you === this.referee.views.room.host) ?? racers[0], {
        type: "end-race",
      });
    const socket = this.#pick(racers);
    for (let moves = this.#pick([1, 3, 10, 40]); moves > 0; moves--) {
      const { deadline } = JSON.parse(socket.picture.board);
      if (deadline > server.now) this.#passTimeTo(deadline - this.#pick([0, 0, 0, 0, 1]));
      const board = findBoard(server.room, socket.you);
      if (board.finishedIn !== null || this.referee.views.game.result) break;
      this.#move(socket, board);
    }
    return undefined;
  }

  #makeTrouble() {
    const { sockets, room } = this.#server;
    const members = sockets.filter(({ you }) => you !== null);
    if (members.length === 0 && this.#chance(0.5)) return this.#arrive(this.#pick(this.#tokens));
    const someone = members.length > 0 ? this.#pick(members) : null;
    const host = members.find(({ you }) => you === this.referee.views.room.host);
    const meddle = (socket) => this.#say(socket, anyMessage(room, this.referee.views, socket.you, this.#random));
    const troubles = [
      [3, () => this.#arrive(this.#pick(this.#tokens))],
      [1, () => this.#arrive(null)],
      [3, () => (this.#quietUntil = this.#server.now + this.#pick(SPELLS))],
      [1, () => this.#restart()],
      [1, () => this.#close(sockets)],
      [2, () => this.#fallSilent()],
      [someone ? 2 : 0, () => this.#close([someone])],
      [someone ? 4 : 0, () => this.#close(sockets.filter(({ you }) => you === someone.you))],
      [someone ? 5 : 0, () => meddle(someone)],
      [
        someone && this.#draws ? 12 : 0,
        () => this.#say(this.#pick([someone, host ?? someone]), anyAboutDrawing(room, this.#random)),
      ],
      [host ? 3 : 0, () => meddle(host)],
      [
        host ? 1 : 0,
        () =>
          this.#say(host, { type: this.#pick(["lock", "lock", "lock", "leave", "dismiss-watchers"]), locked: true }),
      ],
      [host && room.stage.seats ? 1 : 0, () => this.#say(host, { type: "leave" })],
      [host ? 1 : 0, () => this.#say(host, { type: "remove", member: someone.you })],
      [host ? 2 : 0, () => this.#say(host, { type: this.#pick(["make-host", "remove"]), member: someone.you })],
      [
        room.members.some(({ presence }) => presence?.kind === "removed") ? 12 : 0,
        () => this.#arrive(this.#pick(this.#tokens)),
      ],
      [room.locked ? 4 : 0, () => this.#arrive(`secret-token-${this.referee.steps + 2000}`)],
      [room.locked ? 6 : 0, () => this.#arrive(null)],
      [someone?.said ? 2 : 0, () => this.#send(someone, this.#pick(someone.said))],
    ];
    return this.#pick(troubles.flatMap(([weight, trouble]) => Array(weight).fill(trouble)))();
  }

  /** With no token it is a TV. Someone who is already here opens another tab. */
  #arrive(token) {
    const message = { ...this.#helloOf(token), knock: this.#chance(0.6) };
    this.referee.step({ kind: "connect", message }, () => this.#server.connect(message));
  }

  #helloOf(token) {
    if (!token) return { type: "watch", pass: this.#somePass() };
    const isFounder = token === this.#tokens[0];
    const presents = this.#isPresented && (isFounder || this.#chance(0.03));
    return presents
      ? { type: "present", token, features: ["probe", "done", "door"] }
      : { type: "join", token, name: someName(this.#random) };
  }

  /** They leave, and once the table is cleared they ask from another phone for their place. */
  #changePhones(old) {
    const server = this.#server;
    const fromHost = (message) => {
      const host = server.sockets.find(({ you }) => you && you === this.referee.views.room.host);
      if (host) this.#send(host, message);
    };
    this.#send(old, { type: "leave" });
    fromHost({ type: "to-lobby" });
    const token = `secret-token-${this.referee.steps + 2000}`;
    this.#arrive(token);
    const phone = server.sockets.find(({ you }) =>
      server.room.members.some((one) => one.id === you && one.token === token),
    );
    if (!phone) return;
    this.#send(phone, { type: "claim", member: old.you });
    fromHost({ type: "give-seat", member: old.you, to: phone.you });
  }

  /** One that a TV was given tonight, or none. */
  #somePass() {
    for (const { pass } of this.#server.sockets) if (pass && !this.#passes.includes(pass)) this.#passes.push(pass);
    return this.#chance(0.7) ? this.#pick([...this.#passes, ...this.#passes, "a guess"]) : undefined;
  }

  /** The router stops for a while. Sockets stay open, and the room hears nothing on them. */
  #fallSilent() {
    const server = this.#server;
    const [sockets, since] = [server.sockets, server.now];
    const end = since + this.#pick([12 * SECOND, 90 * SECOND]);
    for (const socket of sockets) socket.pingedAt = () => since;
    this.referee.silentSince = since;
    // A probe that is on its way when the router returns is too late for its socket.
    while (server.wakesAt <= end || server.tickAt < Infinity) this.#ringAt(Math.max(server.now, server.wakesAt));
    server.now = Math.max(server.now, end);
    for (const socket of sockets) socket.pingedAt = (now) => now;
    this.referee.silentSince = null;
  }

  /** Now and then, one more than a device has room for. */
  #bringGuests(socket) {
    const count = this.#chance(0.12) ? 9 : this.#pick([0, 1, 1, 2]);
    for (let guest = 0; guest < count; guest++) this.#say(socket, { type: "add-guest", name: someName(this.#random) });
  }

  /** One more than a room may have. */
  #addBots(socket) {
    for (let bot = 0; bot < 4; bot++) this.#say(socket, { type: "add-bot", level: "medium" });
  }

  /** A message may be held up on its way, and may arrive twice. */
  #say(socket, message) {
    socket.said ??= [];
    socket.underWay ??= [];
    socket.said.push(message);
    if (this.#chance(this.#trouble / 2)) socket.underWay.push(message);
    if (this.#chance(1 - this.#trouble / 2)) this.#send(socket, message);
  }

  #deliver(socket) {
    this.#send(socket, socket.underWay.shift());
  }

  #send(socket, message) {
    const receive = () => ({ refusal: this.#server.receive(socket, message) });
    this.referee.step({ kind: "message", from: socket.you, message }, receive);
  }

  #close(sockets) {
    this.referee.step({ kind: "close", of: sockets.map(({ you }) => you) }, () => this.#server.close(sockets));
  }

  #restart() {
    const kind = this.#server.sockets.some(({ you }) => you !== null) ? "outage" : "alarm";
    this.#server.now += this.#pick(SPELLS);
    this.referee.step({ kind }, () => {
      this.#server.restart();
      this.#server.lookUp();
    });
  }

  /** Time passes until then, or until the alarm rings: on time, early, late, or twice. */
  #waitUntil(time) {
    const { wakesAt, now } = this.#server;
    const error = this.#chance(this.#trouble) ? this.#pick([-SECOND, -1, 1, 5 * SECOND, MINUTE]) : 0;
    if (time < wakesAt + error) return this.#passTimeTo(time);
    this.#ringAt(Math.max(now, wakesAt + error));
    if (this.#chance(this.#trouble)) this.#expectNothingOf(() => this.#ring(), "a repeated alarm changes nothing");
  }

  /** If the alarm is due by then it may be late, so that something else wakes the room first. */
  #passTimeTo(time) {
    const server = this.#server;
    server.now = time;
    if (time < server.wakesAt) {
      if (this.#chance(0.5)) this.#expectNothingOf(() => server.lookUp(), "nothing is due before the alarm");
    } else if (this.#chance(this.#trouble)) this.referee.wake(time - server.wakesAt, () => server.lookUp());
    else this.#ringAt(time);
  }

  #ringAt(time) {
    const late = time - this.#server.wakesAt;
    this.#server.now = time;
    if (late < 0) this.#expectNothingOf(() => this.#ring(), "nothing is due before the alarm");
    else this.referee.wake(late, () => this.#ring());
  }

  #ring() {
    this.#server.ring();
    const { now, alarmAt } = this.#server;
    must(now < alarmAt && alarmAt < Infinity, "an alarm that rings sets the next");
  }

  #expectNothingOf(happen, rule) {
    must(!this.referee.changesTheRoom(happen), rule);
  }

  #goHome() {
    const server = this.#server;
    this.#passTimeTo(server.now);
    this.#close([...server.sockets, ...server.knockers]);
    const emptyAt = server.now;
    while (server.wakesAt <= emptyAt + 5 * MINUTE) this.#ringAt(Math.max(server.now, server.wakesAt));
    const isLastAlarm = server.alarmAt === server.room.lastActivity + 24 * HOUR;
    must(isLastAlarm, "an empty room comes to rest, and wakes only to be deleted");
    server.now = server.alarmAt;
    if (this.#chance(0.5)) server.ring();
    must(!server.lookUp() && !server.room && server.alarmAt === Infinity, "a room expires, even if its alarm is lost");
  }

  #chance(share) {
    return this.#random() < share;
  }

  #pick(items) {
    return pick(items, this.#random);
  }
}
