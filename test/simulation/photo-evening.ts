// An evening in a room that uses photos, with everyone trying every way in. After each step every token and every pass
// that has ever been seen asks for the photos, and checks/photos.ts judges what they get.
import { below, seeded } from "../../src/games/random.ts";
import { wholeUpdate } from "../../src/room/views.ts";
import { faceNumbered, photoNumbered } from "../support/photos.ts";
import { must } from "./checks/must.ts";
import { PhotoReferee } from "./checks/photos.ts";
import { Server } from "./server.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const SPELLS = [SECOND, 11 * SECOND, 11 * SECOND, 3 * MINUTE, 6 * MINUTE, 6 * MINUTE, 13 * HOUR, 13 * HOUR];
const STEPS = 70;
/** Everyone gives one of these, so a stranger often knows the name of the room's only player. */
const NAMES = ["Ann", "Ann", "Ben"];

export class PhotoEvening {
  story = [];
  #random;
  #server;
  #referee;
  #tokens = Array.from({ length: 6 }, (_, person) => `secret-token-${1000 + person}`);
  #photos = 0;

  constructor(seed, counts, fault) {
    this.#random = seeded(`photos ${seed}`);
    this.#server = new Server("match-maker", this.#tokens[0], this.#random, fault);
    this.#referee = new PhotoReferee(this.#server, this.#tokens, counts);
  }

  play() {
    const server = this.#server;
    for (const token of this.#tokens.slice(0, this.#pick([1, 3, 4]))) this.#arrive(token);
    while (this.story.length < STEPS && server.room) {
      if (this.#random() < 0.3) server.hibernate();
      this.#doSomething();
    }
    server.close([...server.sockets, ...server.knockers]);
    server.waitUntil(server.now + 25 * HOUR);
    must(server.artworkRows === 0, "no photo is left once the room has expired");
  }

  get #view() {
    return wholeUpdate(this.#server.room, null, this.#server.now).room;
  }

  #doSomething() {
    const { sockets, knockers } = this.#server;
    const view = this.#view;
    const members = sockets.filter(({ you }) => you);
    const [owner, host] = [view.owner, view.host].map((id) => members.find(({ you }) => you === id));
    const someone = members[0] && this.#pick(members);
    const member = view.members[0] && this.#pick(view.members).id;
    const claimant = view.members.find(({ claims }) => claims);
    const deeds = [
      [5, () => this.#arrive(this.#pick(this.#tokens))],
      [3, () => this.#arrive(null)],
      [4, () => this.#step({ kind: "wait" }, () => this.#server.waitUntil(this.#server.now + this.#pick(SPELLS)))],
      [0.5, () => this.#step({ kind: "restart" }, () => void this.#server.restart())],
      [someone ? 3 : 0, () => this.#drop(this.#pick([someone, owner ?? someone]))],
      [someone ? 1 : 0, () => this.#say(someone, { type: "leave" })],
      [someone ? 1 : 0, () => this.#say(someone, { type: "claim", member })],
      [someone && view.photos ? 3 : 0, () => this.#request(someone, "offer-photos", { photos: [this.#newPhoto()] })],
      [owner ? 3 : 0, () => this.#setDeck(owner)],
      [owner ? 2 : 0, () => this.#say(owner, { type: "collect-photos", collects: this.#random() < 0.8 })],
      [host ? 2 : 0, () => this.#say(host, { type: "lock", locked: this.#random() < 0.3 })],
      [host ? 2 : 0, () => this.#say(host, { type: this.#pick(["remove", "make-host", "dismiss-watchers"]), member })],
      [
        host ? 2 : 0,
        () => this.#say(host, { type: this.#pick(["start", "deal", "to-lobby"]), options: { level: "tiny" } }),
      ],
      [
        host ? 1 : 0,
        () => this.#say(host, { type: "take-out", face: this.#pick([undefined, ...this.#facesFor(host)]) }),
      ],
      [
        host && claimant ? 6 : 0,
        () => this.#say(host, { type: "give-seat", member: claimant.claims, to: claimant.id }),
      ],
      [host && knockers[0] ? 5 : 0, () => this.#admit(host, this.#pick(knockers), member)],
    ];
    this.#pick(deeds.flatMap(([weight, deed]) => Array(2 * weight).fill(deed)))();
  }

  /** With no token it is a TV. */
  #arrive(token) {
    const hello = token
      ? { type: "join", token, name: this.#pick(NAMES) }
      : { type: "watch", pass: this.#pick([undefined, ...this.#referee.passes]) };
    this.#step({ kind: "connect", hello }, () => {
      const { socket, refusal } = this.#server.connect({ ...hello, knock: this.#random() < 0.7 });
      for (const one of [socket ?? [], this.#server.knockers].flat()) one.token ??= one.note.role.arrival?.token;
      if (socket) socket.token = token;
      return refusal;
    });
  }

  #drop({ you }) {
    this.#step({ kind: "close", of: you }, () =>
      this.#server.close(this.#server.sockets.filter((one) => one.you === you)),
    );
  }

  #admit(host, knocker, member) {
    const message = { type: "admit", knock: knocker.note.role.id, as: this.#random() < 0.3 ? member : undefined };
    this.#say(host, message, knocker);
  }

  /** Some new photos, and some of those that the room has, offered ones too. */
  #setDeck(owner) {
    const photos = Array.from({ length: 3 }, () => [faceNumbered(this.#photos), this.#newPhoto()]);
    const faces = [...photos.map(([face]) => face), ...this.#facesFor(owner).filter(() => this.#random() < 0.4)];
    const deck = this.#random() < 0.15 ? null : { title: "Us", pairs: faces.map((face) => [face, face]) };
    this.#request(owner, "set-deck", { deck, artwork: Object.fromEntries(photos) });
  }

  #newPhoto() {
    return photoNumbered(this.#photos++);
  }

  #facesFor({ token }) {
    const { artwork = {} } = this.#server.request("get-artwork", { token, held: true });
    return Object.keys(artwork);
  }

  #say(socket, message, knocker = undefined) {
    this.#step({ kind: "message", from: socket.you, message }, () => this.#server.receive(socket, message), knocker);
  }

  #request({ you, token }, type, fields) {
    const deed = { kind: "request", from: you, message: { type, deck: fields.deck } };
    this.#step(deed, () => this.#server.request(type, { token, ...fields }));
  }

  #step(deed, happen, knocker = undefined) {
    const before = this.#view;
    this.story.push(Object.assign(deed, { now: this.#server.now }));
    const answer = happen();
    if (answer?.type === "refused") deed.refused = answer.reason;
    if (this.#server.lookUp()) this.#referee.check(deed, before, this.#view, knocker);
  }

  #pick(items) {
    return items[below(items.length, this.#random)];
  }
}
