// Who may have a photo, and for how long. It goes by what the owner saw and did, and by nothing that the room noted.
import { heldArtwork } from "../../../src/room/artwork.ts";
import { PLAIN_JPEG } from "../../support/photos.ts";
import { must } from "./must.ts";

const DAY = 24 * 3_600_000;
/** Every photo of the tests ends so. */
const PIXELS = btoa(PLAIN_JPEG).slice(-40);

export class PhotoReferee {
  /** Every pass that a watcher has been given tonight. */
  passes = new Set();
  #server;
  #tokens;
  #counts;
  /** The token of the device that last sat in each seat, and the seat that each token last had. */
  #deviceOf = new Map();
  #seatOf = new Map();
  /** The tokens and passes that have been let in since the photos came. */
  #letIn = new Set();
  /** The faces that the owner has put in a deck. */
  #used = new Set();
  /** The member who offered each other face. */
  #makers = new Map();
  /** The tokens to which a stand-in has lent a seat. */
  #borrowers = new Set();
  #chosenAt = -Infinity;

  constructor(server, tokens, counts) {
    this.#server = server;
    this.#tokens = tokens;
    this.#counts = counts;
  }

  check(deed, before, after, knocker) {
    const server = this.#server;
    if (!deed.refused) this.#note(deed, before, after, knocker);
    for (const { you, token, pass } of server.sockets) {
      if (pass) this.passes.add(pass);
      if (you) this.#seatOf.set(token, you);
      if (you) this.#deviceOf.set(you, token);
    }
    const texts = [...server.takeTraffic().sent.keys()];
    must(!texts.some((text) => text.includes(PIXELS)), "no update holds a photo");
    must(server.artworkRows === 0 || after.locked, "a room with photos is locked");
    must(server.artworkRows === 0 || server.now < this.#chosenAt + DAY, "photos go a day after they were last chosen");

    for (const token of [...this.#tokens, "a-stranger-with-the-code"]) this.#checkAnswer({ token });
    for (const pass of this.passes) this.#checkAnswer({ pass });
    for (const { token, pass } of after.deck ? server.sockets : []) {
      const { shown = [] } = server.request("get-artwork", pass ? { pass } : { token });
      must(shown.length === after.deck.pairs, "every screen in the room has all of the deck's photos");
    }
  }

  #note({ from, message = {} }, before, after, knocker) {
    const { type, member, to, deck } = message;
    const byOwner = from === before.owner;
    if (!before.photos && after.photos) {
      const seen = before.members.filter(({ left, removed }) => !left && !removed);
      this.#letIn = new Set(seen.map(({ id }) => this.#deviceOf.get(id)));
    }
    if (type === "admit" && byOwner) this.#letIn.add(knocker.token ?? knocker.pass);
    if (type === "admit" && byOwner && after.photos) this.#count("let in to see photos");
    if (type === "remove") for (const [token, seat] of this.#seatOf) if (seat === member) this.#letIn.delete(token);
    if (type === "dismiss-watchers") for (const pass of this.passes) this.#letIn.delete(pass);
    if (type === "give-seat" && !byOwner) this.#borrowers.add(this.#deviceOf.get(to));
    if (type === "offer-photos") this.#noteOffer(from);
    if (deck || (type === "collect-photos" && message.collects)) this.#chosenAt = this.#server.now;
    for (const face of deck?.pairs.flat() ?? []) this.#used.add(face);
    if (before.photos && !after.photos && !type) this.#count("photos had their day");
  }

  #noteOffer(maker) {
    const { face } = heldArtwork(this.#server.room).at(-1);
    this.#makers.set(face, { maker, token: this.#deviceOf.get(maker) });
    this.#count("photo offered");
  }

  #checkAnswer({ token, pass }) {
    const server = this.#server;
    const faces = Object.keys(server.request("get-artwork", { token, pass, held: true }).artwork ?? {});
    if (faces.length === 0) return;
    must(this.#letIn.has(token ?? pass), "only those who were let in get a photo");
    const isTheirs = (face) => {
      const offer = this.#makers.get(face);
      return offer.token === token || (offer.maker === this.#seatOf.get(token) && !this.#borrowers.has(token));
    };
    must(
      token === server.room.ownerToken || faces.every((face) => this.#used.has(face) || isTheirs(face)),
      "the owner sees an offered photo before anyone else",
    );
  }

  #count(milestone) {
    this.#counts[milestone] = (this.#counts[milestone] ?? 0) + 1;
  }
}
