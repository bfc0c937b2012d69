// A game that is played any time, over the weeks from its deal to its room's deletion. Everything follows from the seed.
import { GAME_IDS, GAMES } from "../../src/games/list.ts";
import { below, pick, seeded } from "../../src/games/random.ts";
import { findBoard } from "../../src/room/boards/boards.ts";
import { wholeUpdate } from "../../src/room/views.ts";
import { checkAlarm, checkFrames, checkReport, checkStandings, Ledger } from "./checks/anytime.ts";
import { must } from "./checks/must.ts";
import { Server } from "./server.ts";

const [SECOND, HOUR, DAY] = [1000, 3_600_000, 86_400_000];
const OWNER = "secret-token-owner";
const HEARTBEAT = { type: "heartbeat", steady: true };
const FOR_THE_OWNER = ["get-report", "close", "to-lobby", "delete-room", "start-afresh"].map((type) => ({ type }));

export class Weeks {
  story = [];
  #random;
  #counts;
  #server;
  #ledger = new Ledger();
  /** Each device, with its socket while that can be heard. */
  #devices;
  #owner = { token: OWNER, name: "Teacher" };
  #boardsRead = new Set();
  #game;

  constructor(seed, counts, fault) {
    this.#random = seeded(`weeks ${seed}`);
    this.#counts = counts;
    const length = this.#pick([2, 5, 5, 9, 24]);
    this.#devices = Array.from({ length }, (_, at) => ({ token: `secret-token-${1000 + at}`, name: `Pupil ${at}x` }));
    const ports = (sound) => {
      const { store, ...rest } = { ...sound, ...fault.ports?.(sound) };
      const get = (key) => {
        if (key.startsWith("board")) this.#boardsRead.add(key);
        return store.get(key);
      };
      return { ...rest, store: { ...store, get } };
    };
    this.#server = new Server(this.#pick([...GAME_IDS, "match-maker"]), OWNER, this.#random, { ...fault, ports });
  }

  play() {
    this.#deal();
    for (let steps = 30 + 6 * this.#devices.length; steps > 0; steps--) {
      if (this.#chance(0.3)) this.#server.hibernate();
      const device = this.#pick(this.#devices);
      const deeds = [
        [10, () => this.#playOn(device)],
        [2, () => this.#stepAway(device)],
        [2, () => this.#hangUp(device)],
        [2, () => this.#enterTunnel(device)],
        [1, () => this.#kill()],
        [2, () => this.#sleep(this.#pick([HOUR, HOUR, DAY]))],
        [1, () => this.#meddle(device)],
        [1, () => this.#changeDevice(device)],
        [2, () => this.#visitAsOwner()],
        [1, () => this.#step({ kind: "watch" }, () => this.#server.connect({ type: "watch" }))],
      ];
      this.#pick(deeds.flatMap(([weight, deed]) => Array(weight).fill(deed)))();
    }
    this.#sleep(Math.max(HOUR, this.#game.closesAt - this.#server.now));
    must(this.#game.result, "a game closes on time");
    this.#visitAsOwner();
    this.#sleep(this.#game.closesAt + 30 * DAY - 1 - this.#server.now);
    this.#server.now++;
    must(!this.#server.lookUp() && !this.#server.room, "a room lasts for 30 days after its game closes");
  }

  #deal() {
    const server = this.#server;
    const isWords = server.room.game === "match-maker";
    const { socket } = server.connect({ type: this.#chance(0.3) ? "present" : "join", ...this.#owner });
    const pairs = Array.from({ length: this.#pick([3, 7, 14]) }, (_, pair) => [`«q${pair}»`, `«a${pair}»`]);
    if (isWords && this.#chance(0.8)) server.receive(socket, { type: "set-deck", deck: { title: "Words", pairs } });
    const options = isWords ? { level: "tiny", faceUp: this.#chance(0.7) } : { version: "solitary", cards: 5 };
    const closesAt = server.now + this.#pick([2, 7, 30]) * DAY;
    server.receive(socket, { type: "start" });
    server.receive(socket, { type: "deal", options, mode: "anytime", closesAt, practice: this.#chance(0.5) });
    Object.assign(this.#owner, { id: socket.you, socket });
    server.takeTraffic();
    this.#game = wholeUpdate(server.room, null, server.now).game;
    this.#hangUp(this.#owner);
  }

  /** A run of moves, while everyone else whose board is on show goes on beating. */
  #playOn(device) {
    if (!this.#arrive(device)) return;
    const { goal } = this.#game;
    const member = device.socket.you;
    if (this.#send(device, { type: "begin" }, () => this.#ledger.began(member, goal, this.#server.now))) return;
    this.#send(device, HEARTBEAT);
    for (let moves = this.#pick([1, 4, 12, 60]); moves > 0; moves--) {
      this.#wait(below(2500, this.#random));
      if (!this.#ledger.isRunning(member)) return;
      const [rules, { state, turn }] = [GAMES[this.#server.room.game], findBoard(this.#server.room, member)];
      const move = this.#chance(0.85)
        ? rules.botMove(rules.seen(state, member, "hard"), "hard", this.#random)
        : rules.randomMove(state, this.#random);
      this.#move(device, { type: "move", turn, move });
      if (this.#chance(0.05)) this.#move(device, { type: "move", turn: turn - 1, move });
    }
  }

  #move(device, message) {
    const [server, { goal }] = [this.#server, this.#game];
    if (this.#chance(0.2)) server.hibernate();
    const [rowsBefore, { members }] = [server.rowsWritten, server.room];
    this.#boardsRead.clear();
    this.#send(device, message, (sent) => {
      const { update } = [...sent.values()].find((frame) => frame.update.events);
      this.#ledger.moved(device.socket.you, update, goal, server.now);
      if (update.board.line.progress === goal) this.#count("finished a go");
      else if (server.room.members === members)
        must(server.rowsWritten === rowsBefore + 1 && this.#boardsRead.size <= 1, "a move writes and reads one board");
    });
  }

  #stepAway(device) {
    if (!device.socket) return;
    this.#send(device, { type: "step-away" }, () => this.#ledger.stopped(device.socket.you, this.#server.now));
    this.#send(device, { type: "heartbeat" });
  }

  #hangUp(device) {
    const { socket } = device;
    device.socket = undefined;
    if (socket) this.#ledger.stopped(socket.you, this.#server.now);
    if (socket) this.#step({ kind: "close", of: socket.you }, () => this.#server.close([socket]));
  }

  /** The socket says nothing more, and is never closed from its end. */
  #enterTunnel(device) {
    const { socket } = device;
    if (!socket || !this.#ledger.isRunning(socket.you)) return;
    this.#send(device, HEARTBEAT);
    const { now } = this.#server;
    socket.pingedAt = () => now;
    device.socket = undefined;
    // The page shows the board for four seconds more.
    this.#ledger.stopped(socket.you, now + 4 * SECOND);
    this.#count("board in a tunnel");
    for (let spell = 0; spell < 4; spell++) this.#wait(2500);
  }

  #kill() {
    for (const device of this.#devices.filter(({ socket }) => socket)) {
      if (this.#ledger.isRunning(device.socket.you)) this.#count("board across a killed server");
      this.#ledger.stopped(device.socket.you, this.#server.now, true);
      device.socket = undefined;
    }
    this.story.push({ kind: "outage", now: this.#server.now });
    this.#server.restart();
    this.#wait(this.#pick([SECOND, HOUR]));
  }

  #sleep(duration) {
    for (const device of this.#devices) if (this.#chance(0.5)) this.#enterTunnel(device);
    for (const device of this.#devices) this.#hangUp(device);
    this.#wait(duration);
  }

  /** An alarm that falls due meanwhile may ring, or be so late that something else wakes the room. */
  #wait(duration) {
    const server = this.#server;
    const until = server.now + duration;
    this.#step({ kind: "wait", duration }, () => {
      if (this.#chance(0.8)) return server.waitUntil(until);
      server.now = until;
      if (server.wakesAt <= until) server.lookUp();
      return undefined;
    });
    const playing = this.#devices.filter(({ socket }) => socket && this.#ledger.isRunning(socket.you));
    for (const device of playing) this.#send(device, HEARTBEAT);
  }

  #meddle(device) {
    if (!this.#arrive(device)) return;
    const message = this.#pick([...FOR_THE_OWNER, { type: "lock", locked: true }]);
    must(this.#send(device, message)?.reason === "not-host", "no player gets a report, or runs the room");
  }

  /** They go on from another device, and ask for their line. */
  #changeDevice(old) {
    const line = this.#server.room.members.find(({ token }) => token === old.token);
    if (!line || line.claims) return;
    this.#hangUp(old);
    const device = Object.assign(old, { token: `secret-token-${2000 + this.story.length}` });
    if (this.#arrive(device)) this.#send(device, { type: "claim-name", name: line.name });
  }

  #visitAsOwner() {
    const owner = this.#owner;
    const { room } = this.#server;
    owner.type = room.members[0].presents ? "present" : "join";
    this.#arrive(owner);
    for (const { id, claims } of JSON.parse(owner.socket.picture.room).members.filter((one) => one.claims)) {
      const merge = () => this.#ledger.merged(id, claims, this.#game.practice);
      if (!this.#send(owner, { type: "give-seat", member: claims, to: id }, merge)) this.#count("line given later");
    }
    const players = [...this.#ledger.lines.keys()];
    if (players[0] && this.#chance(0.1)) this.#remove(this.#pick(players));
    if (this.#chance(0.02)) this.#send(owner, { type: "close" });
    this.#send(owner, { type: "get-report" });
    checkReport(owner.socket.answers[0], this.#ledger);
    if (owner.socket.answers[0].hardest[0]) this.#count("report with mistakes");
    if (this.#chance(0.3)) this.#send(owner, { type: "leave" });
    this.#hangUp(owner);
  }

  #remove(member) {
    this.#send(this.#owner, { type: "remove", member }, () => this.#ledger.lines.delete(member));
    for (const device of this.#devices) if (device.socket?.you === member) device.socket = undefined;
  }

  /** Tells whether they are in. */
  #arrive(device) {
    const { type = "join", token, name } = device;
    if (!device.socket)
      this.#step(
        { kind: "connect", token },
        () => (device.socket = this.#server.connect({ type, token, name }).socket),
      );
    return device.socket !== undefined;
  }

  /** Gives its refusal. Otherwise `note` is called, before anything is checked. */
  #send({ socket }, message, note) {
    let refusal = null;
    const send = () => (refusal = this.#server.receive(socket, message));
    this.#step({ kind: "message", from: socket.you, message }, send, (sent) => refusal || note?.(sent));
    return refusal;
  }

  #step(deed, happen, note) {
    const [server, ledger, before] = [this.#server, this.#ledger, this.#game];
    this.story.push({ ...deed, now: server.now });
    this.#count("steps");
    happen();
    const { sent } = server.takeTraffic();
    note?.(sent);
    const { game } = wholeUpdate(server.room, null, server.now);
    this.#game = game;
    if (game.result) for (const member of ledger.lines.keys()) ledger.stopped(member, game.closesAt);
    checkFrames(sent, { owner: this.#owner.id, ledger, game, before });
    checkStandings(game, ledger);
    checkAlarm(server.alarmAt, game);
    const hasReport = ({ you, answers }) => you !== this.#owner.id && answers.some(({ type }) => type === "report");
    must(!server.sockets.some(hasReport), "no player gets a report, or runs the room");
  }

  #count(milestone) {
    this.#counts[milestone] = (this.#counts[milestone] ?? 0) + 1;
  }

  #chance(share) {
    return this.#random() < share;
  }

  #pick(items) {
    return pick(items, this.#random);
  }
}
