// What src/edge does around the pure room, with a variable for a clock and plain objects for sockets.
import { readMessage } from "../../src/protocol/read-message.ts";
import { applyCommand, applyDrops, applyJoin, applyOutage, applyTime, wakeAt } from "../../src/room/apply.ts";
import { newRoom } from "../../src/room/room.ts";
import { broadcast, wholeUpdate } from "../../src/room/updates.ts";

export class Server {
  now = Date.UTC(2030, 0, 1);
  sockets = [];
  #random;
  #events = [];
  #sent = new Map();

  constructor(game, founder, random) {
    this.#random = random;
    this.#store(newRoom("BCDFG", game, founder, this.now));
  }

  get #world() {
    return Object.freeze({ now: this.now, random: this.#random });
  }

  /** A new connection, whose first message is `join` or `watch`. */
  connect(text) {
    const { message } = readMessage(text, this.room.game);
    if (message.type === "refused") return { refusal: message };
    let you = null;
    if (message.type === "join") {
      const change = applyJoin(this.room, message.token, message.name, this.#world);
      if ("reason" in change) return { refusal: change };
      this.#commit(change);
      you = this.room.members.find(({ token }) => token === message.token).id;
    }
    const socket = { you, picture: {}, underWay: [], said: [] };
    this.sockets.push(socket);
    this.#send(socket, JSON.stringify(wholeUpdate(this.room, you, this.now)));
    return { socket };
  }

  /** A member's message. Returns its refusal, if it has one. */
  receive(socket, text) {
    const { message } = readMessage(text, this.room.game);
    if (message.type === "refused") return message;
    const change = applyCommand(this.room, socket.you, frozen(message), this.#world);
    if ("reason" in change) return change;
    this.#commit(change);
    const departed = { leave: socket.you, remove: message.member }[message.type];
    this.sockets = this.sockets.filter(({ you }) => you !== departed);
    return undefined;
  }

  close(sockets) {
    this.sockets = this.sockets.filter((socket) => !sockets.includes(socket));
    this.#commit(applyDrops(this.room, new Set(this.sockets.map(({ you }) => you)), this.#world));
  }

  catchUp() {
    this.#commit(applyTime(this.room, this.#world));
  }

  /** Every socket is gone, and nobody was told. */
  restart() {
    this.sockets = [];
    this.reload();
    this.#commit(applyOutage(this.room, this.#world));
    this.catchUp();
  }

  reload() {
    this.#store(JSON.parse(JSON.stringify(this.room)));
  }

  /** The events since the last call, and each text that was sent with the viewers who got it. */
  takeTraffic() {
    const traffic = { events: this.#events, sent: this.#sent };
    this.#events = [];
    this.#sent = new Map();
    return traffic;
  }

  #commit(change) {
    if (change.room === this.room) return;
    const before = this.room;
    this.#store(change.room);
    this.#events.push(...change.events);
    const updates = broadcast(before, change, this.now);
    if (!updates) return;
    for (const socket of this.sockets) this.#send(socket, updates.bySeat.get(socket.you) ?? updates.everyone);
  }

  #store(room) {
    this.room = frozen(room);
    this.alarmAt = wakeAt(room);
  }

  /** A client knows only what it was sent. It keeps each part as text, which is quick to compare. */
  #send(socket, text) {
    if (!this.#sent.has(text)) this.#sent.set(text, read(text));
    const { parts, viewers } = this.#sent.get(text);
    viewers.add(socket.you);
    Object.assign(socket.picture, parts);
  }
}

function read(text) {
  const update = JSON.parse(text);
  const parts = {};
  for (const part of ["room", "game"]) if (part in update) parts[part] = JSON.stringify(update[part]);
  return { update, parts, viewers: new Set() };
}

/** Code that changes one of these in place throws. */
function frozen(value) {
  if (value === null || Object.isFrozen(value)) return value;
  for (const inner of Object.values(value)) if (typeof inner === "object") frozen(inner);
  return Object.freeze(value);
}
