import { seeded } from "../../src/games/random.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { applyCommand, applyJoin, applyOutage, applyPresence, applyTime, wakeAt } from "../../src/room/apply.ts";
import { findBoard } from "../../src/room/boards/boards.ts";
import { newRoom } from "../../src/room/room.ts";
import { broadcast, roomView, wholeUpdate } from "../../src/room/views.ts";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;

const tokenOf = (who) => `token-of-${who}`;

/** A store over plain JSON rows, which notes the keys that it reads and writes. */
export function storeOver(rows) {
  const [read, written] = [[], []];
  const get = (key) => read.push(key) && rows[key];
  const put = (key, row) => written.push(key) && Object.assign(rows, { [key]: JSON.parse(JSON.stringify(row)) });
  return { read, written, get, put, delete: (key) => delete rows[key] };
}

export const opened = (rows, now = 0) => new RoomStore(storeOver(rows)).load({ now, random: seeded(1) });

/** A pure room, with a clock to wind on. People are known by what they typed when they first joined. */
export class Party {
  now = 1_000_000;
  events = [];
  sent = [];
  ids = {};
  #connected = new Set();

  /** The first of `people` made the room, and with `presented` runs it from a big screen. */
  constructor(people = ["Ann", "Ben", "Cy"], { game = "match-maker", seed = 1, presented = false } = {}) {
    this.random = seeded(seed);
    this.room = newRoom("BCDFG-HJK", game, tokenOf(people[0]), this);
    if (presented) this.present(people[0]);
    for (const who of people) this.join(who);
  }

  get view() {
    return roomView(this.room);
  }

  get game() {
    return wholeUpdate(this.room, null, this.now).game;
  }

  seenBy(who) {
    return wholeUpdate(this.room, this.ids[who], this.now);
  }

  /** As it is stored, secrets and all. */
  boardOf(who) {
    return findBoard(this.room, this.ids[who]);
  }

  get host() {
    return this.who(this.view.host);
  }

  get active() {
    return this.who(this.game.active);
  }

  get seated() {
    return this.view.seats.map((id) => this.who(id));
  }

  get names() {
    return this.view.members.map(({ name }) => name);
  }

  who(id) {
    return (
      Object.keys(this.ids).find((who) => this.ids[who] === id) ?? this.view.members.find((bot) => bot.id === id)?.name
    );
  }

  member(who) {
    return this.view.members.find(({ id }) => id === this.ids[who]);
  }

  /** Each of these gives the reason of a refusal, or nothing. */
  join(who, name = who, knock = false, mark = undefined) {
    const reason = this.#take(applyJoin(this.room, { token: tokenOf(who), name, knock, mark }, this));
    return reason ?? this.#enter(who);
  }

  present(who) {
    return this.#take(applyJoin(this.room, { token: tokenOf(who) }, this)) ?? this.#enter(who);
  }

  /** The host lets someone in who knocks, and with `as` gives them that member's seat. */
  admit(host, who, name = who, as = undefined) {
    return this.try(host, "admit", { arrival: { token: tokenOf(who), name }, as: this.ids[as] }) ?? this.#enter(who);
  }

  #enter(who) {
    this.ids[who] = this.room.members.find(({ token }) => token === tokenOf(who)).id;
    this.#connected.add(this.ids[who]);
  }

  try(who, type, fields) {
    return this.#take(applyCommand(this.room, this.ids[who], { type, ...fields }, this));
  }

  do(who, type, fields) {
    const reason = this.try(who, type, fields);
    if (reason) throw new Error(`${who}'s ${type} was refused as ${reason}`);
    return this;
  }

  bring(owner, ...guests) {
    for (const name of guests) this.ids[name] = this.do(owner, "add-guest", { name }).room.members.at(-1).id;
    return this;
  }

  drop(...people) {
    for (const who of people) this.#connected.delete(this.ids[who]);
    this.#take(applyPresence(this.room, { connected: this.#connected }, this));
    return this;
  }

  /** The server is down for `duration`, and then the room wakes. */
  outage(duration) {
    this.now += duration;
    this.#connected.clear();
    this.#take(applyOutage(this.room, this.room.lastActivity, this));
    return this.wait(0);
  }

  /** Lets time pass, with every alarm on time. */
  wait(duration) {
    const end = this.now + duration;
    while (wakeAt(this.room) <= end) {
      this.now = Math.max(this.now, wakeAt(this.room));
      this.#take(applyTime(this.room, this));
    }
    this.now = end;
    return this;
  }

  /** Deals until it is `first`'s turn, since the first player is drawn at random. */
  deal(options = { level: "easy", clock: "off" }, first = undefined) {
    do {
      if (this.view.phase === "playing") this.do(this.host, "to-lobby");
      if (this.view.phase === "lobby") this.do(this.host, "start");
      this.do(this.host, "deal", { options });
    } while (first && this.active !== first);
    return this;
  }

  /** Deals a race, and waits out its count. */
  race(options = { level: "easy" }) {
    if (this.view.phase === "lobby") this.do(this.host, "start");
    return this.do(this.host, "deal", { options, mode: "race" }).wait(3 * SECOND);
  }

  flip(card) {
    return this.do(this.who(this.member(this.active).guestOf ?? this.game.active), "move", {
      turn: this.game.turn,
      move: { card },
    });
  }

  match() {
    const [first, ...others] = this.#faceDown();
    return this.flip(first.card).flip(others.find(({ picture }) => picture === first.picture).card);
  }

  /** Leaves the two cards showing. */
  miss() {
    const [first, ...others] = this.#faceDown();
    return this.flip(first.card).flip(others.find(({ picture }) => picture !== first.picture).card);
  }

  passTurn() {
    return this.miss().wait(1500);
  }

  finish() {
    while (this.view.phase === "playing") this.match();
    return this;
  }

  #faceDown() {
    const { cards, gone } = this.room.stage.state;
    return cards.map((picture, card) => ({ card, picture })).filter(({ card }) => !gone.includes(card));
  }

  #take(change) {
    if ("reason" in change) return change.reason;
    this.sent.push(broadcast(this.room, change, this.now));
    this.events.push(...change.events);
    this.room = change.room;
  }
}
