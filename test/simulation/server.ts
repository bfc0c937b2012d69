// The live room's third home: a variable for a clock, a map for a store, and plain objects for sockets.
import { LiveRoom } from "../../src/live/live-room.ts";
import { RULES } from "../../src/live/rules.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { must } from "./checks/must.ts";

export class Server {
  now = Date.UTC(2030, 0, 1);
  /** What the room last set, until that rings. */
  alarmAt = Infinity;
  /** When its timer runs out, if that is running. */
  tickAt = Infinity;
  rowsWritten = 0;
  #rows = new Map();
  /** The room as it was last read from its rows. It is read again after each write. */
  #stored = null;
  #clients = new Set();
  #ports;
  rules;
  /** `null` while it hibernates. */
  #live = null;
  #events = [];
  #sent = new Map();
  /** The room that the updates now being sent were made from. */
  #announced;
  /** The live room catches what is thrown inside it, so a failure waits here until it has returned. */
  #failure = null;

  /** A `fault` swaps some rules or ports for others: see faults.ts. */
  constructor(game, founder, random, fault = {}) {
    const ports = this.#soundPorts(random);
    const rules = { ...RULES, ...fault.rules };
    this.#ports = { ...ports, ...fault.ports?.(ports) };
    this.rules = {
      ...rules,
      applyCommand: (room, member, command, world) => rules.applyCommand(room, member, frozen(command), world),
      broadcast: (before, change, now) => {
        this.#events.push(...change.events);
        this.#announced = change.room;
        return rules.broadcast(before, change, now);
      },
    };
    this.#wake((live) => live.create("BCDFG", { game, token: founder }));
  }

  /** When the alarm is to ring, or the timer to run out. */
  get wakesAt() {
    return Math.min(this.alarmAt, this.tickAt);
  }

  get room() {
    this.#stored ??= new RoomStore({ get: (key) => this.#rows.get(key) }).load(null);
    return this.#stored;
  }

  get boardRows() {
    return [...this.#rows.keys()].filter((key) => key.startsWith("board")).length;
  }

  get artworkRows() {
    return [...this.#rows.keys()].filter((key) => key.startsWith("artwork")).length;
  }

  /** The clients that are waiting at the door. */
  get knockers() {
    return [...this.#clients].filter(({ note }) => note.role.kind === "knocking");
  }

  /** The clients whose hello was answered, and whose sockets are open. */
  get sockets() {
    return [...this.#clients].filter(({ you }) => you !== undefined);
  }

  open() {
    const socket = this.#newClient();
    this.#wake((live) => live.connect(() => socket));
    return socket;
  }

  /** A new connection, whose first message is `join` or `watch`. A client that is refused hangs up, unless it is knocking. */
  connect(hello) {
    const socket = this.open();
    const refusal = this.receive(socket, { ...hello, features: hello.features ?? ["probe", "done", "choosing"] });
    if (!refusal) return { socket };
    if (socket.note?.role.kind !== "knocking") this.close([socket]);
    return { refusal };
  }

  /** Returns the message's refusal, if it has one. */
  receive(socket, message) {
    const answers = [];
    socket.answers = answers;
    this.#wake((live) => live.hear(socket, JSON.stringify({ ...message, ref: 1 })));
    const isOwed = socket.note?.features.includes("done");
    const own = answers.filter(({ type }) => type !== "probe" && type !== "report");
    must(!isOwed || (own.length === 1 && own[0].ref === 1), "a message gets one answer of its own");
    return own.find(({ type }) => type === "refused");
  }

  request(type, fields) {
    return this.#wake((live) => live.request({ type, body: JSON.stringify(fields) }));
  }

  close(sockets) {
    for (const socket of sockets) this.#wake((live) => live.hangUp(socket));
  }

  /** Whichever is next. In place of a timer that was lost, it is a page's heartbeat. */
  ring() {
    if (this.wakesAt === this.alarmAt) {
      this.alarmAt = Infinity;
      this.#wake((live) => live.ring());
    } else if (this.#live) this.tick();
    else this.lookUp();
  }

  /** Time passes with every wake-up on time, and the room asleep whenever it can be. */
  waitUntil(time) {
    while (this.wakesAt <= time) {
      this.now = Math.max(this.now, this.wakesAt);
      this.hibernate();
      this.ring();
    }
    this.now = time;
  }

  tick() {
    this.tickAt = Infinity;
    this.#wake((live) => live.tick());
  }

  /** Wakes the room by something other than its alarm. */
  lookUp() {
    return this.#wake((live) => live.summary());
  }

  /** A running timer keeps a room awake. */
  hibernate() {
    if (this.tickAt < Infinity) return;
    this.#forget();
  }

  /** The room is thrown away in the middle of a miss, with its timer, though its sockets stay. */
  loseTimer() {
    if (this.room.stage.timer?.until === this.tickAt) this.#forget();
  }

  #forget() {
    this.#live = this.#stored = null;
    for (const [key, row] of this.#rows) this.#rows.set(key, frozen(JSON.parse(JSON.stringify(row))));
  }

  /** Every socket is gone, and nobody was told. */
  restart() {
    this.#clients.clear();
    this.tickAt = Infinity;
    this.hibernate();
  }

  /** The events since the last call, and each update that was sent with the viewers who got it. */
  takeTraffic() {
    const traffic = { events: this.#events, sent: this.#sent };
    this.#events = [];
    this.#sent = new Map();
    return traffic;
  }

  #wake(happen) {
    if (!this.#live) this.tickAt = Infinity;
    this.#live ??= new LiveRoom(this.#ports, this.rules);
    const result = happen(this.#live);
    if (this.#failure) throw this.#failure;
    return result;
  }

  #soundPorts(random) {
    return {
      store: {
        get: (key) => this.#rows.get(key),
        put: (key, row) => {
          this.#rows.set(key, frozen(row));
          this.#stored = null;
          this.rowsWritten++;
        },
        delete: (key) => {
          this.#rows.delete(key);
          this.#stored = null;
          this.rowsWritten++;
        },
        clear: () => {
          this.#rows.clear();
          this.#stored = null;
          this.alarmAt = Infinity;
        },
      },
      alarm: {
        set: (at) => {
          this.alarmAt = at;
          this.rowsWritten++;
        },
        surviving: () => (this.alarmAt < Infinity ? this.alarmAt : null),
      },
      timer: { set: (milliseconds) => (this.tickAt = this.now + milliseconds) },
      sockets: { surviving: () => [...this.#clients], pingedAt: (socket) => socket.pingedAt(this.now) },
      world: () => Object.freeze({ now: this.now, random }),
      log: (error) => (this.#failure ??= error),
    };
  }

  /** Both ends of a socket in one. */
  #newClient() {
    const client = {
      you: undefined,
      picture: {},
      /** All but updates, since its last message. */
      answers: [],
      reactions: [],
      lifts: [],
      points: [],
      choices: [],
      closeCode: null,
      pingedAt: (now) => now,
      note: null,
      serializeAttachment: (note) => (client.note = note),
      deserializeAttachment: () => client.note,
      send: (text) => {
        if (text.startsWith('{"type":"update"')) this.#hearUpdate(client, text);
        else if (text.startsWith('{"type":"reaction"')) client.reactions.push(JSON.parse(text));
        else if (text.startsWith('{"type":"lifted"')) client.lifts.push(JSON.parse(text));
        else if (text.startsWith('{"type":"pointed"')) client.points.push(JSON.parse(text));
        else if (text.startsWith('{"type":"choosing"')) client.choices.push(JSON.parse(text).deal);
        else if (text.startsWith('{"type":"door"')) client.door = JSON.parse(text);
        else client.answers.push(JSON.parse(text));
      },
      close: (code) => {
        client.closeCode = code;
        this.#clients.delete(client);
      },
    };
    this.#clients.add(client);
    return client;
  }

  /** A client knows only what it was sent. It keeps each part as text, which is quick to compare. */
  #hearUpdate(client, text) {
    if (!this.#sent.has(text)) this.#sent.set(text, read(text));
    const { update, parts, viewers } = this.#sent.get(text);
    if ("you" in update) Object.assign(client, { you: update.you, pass: update.pass, picture: {} });
    else if (!isSaved(this.#announced, this.room))
      this.#failure ??= new Error("Broken rule: a change is saved before it is sent");
    viewers.add(client.you);
    Object.assign(client.picture, parts);
  }
}

function isSaved({ rows, lastActivity, ...room }, stored) {
  const isKept = ([key, row]) => row === undefined || stored.rows.get(key) === row;
  return Object.keys(room).every((key) => room[key] === stored[key]) && [...rows.unsaved].every(isKept);
}

function read(text) {
  const update = JSON.parse(text);
  const parts = {};
  for (const part of ["room", "game", "board"]) if (part in update) parts[part] = JSON.stringify(update[part]);
  return { update, parts, viewers: new Set() };
}

/** Code that changes one of these in place throws. */
function frozen(value) {
  if (value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) if (typeof inner === "object") frozen(inner);
  return Object.freeze(value);
}
