// The real product, played over the public protocol. Frames are kept as they arrive, and parsed only between timings.
import type { Artworks } from "../../src/games/artwork.ts";
import type { Deck } from "../../src/games/deck.ts";
import type { MemberId } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameId } from "../../src/games/list.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { roundTrip, Socket } from "../socket.ts";
import { PLAYERS, type Racer, several, type Table } from "./contender.ts";
import { FEATURES, Viewer } from "./page.ts";

/** The longer clock leaves time to set up hundreds of rooms. A flip costs the same under either. */
const OPTIONS = { level: "hard", clock: "double" };
const PONG = Buffer.from("pong");

let lastAddress = 0;
let lastRef = 0;

export class MatchboxRoom implements Table {
  code = "";
  readonly #url: string;
  /** Each party has its own address, as real ones do, or the limit on new rooms would stop the run. */
  readonly #headers = { "CF-Connecting-IP": `10.0.${++lastAddress >> 8}.${lastAddress & 255}` };
  readonly #sockets: Socket[] = [];
  readonly #seats = new Map<MemberId, Socket>();
  readonly #token = crypto.randomUUID();
  #hostsView = () => new Viewer();

  /** A room in which the host has pressed Start, unless it is to stay `inLobby`. */
  static async open(
    url: string,
    { players = PLAYERS, watchers = 0, game = "match-maker" as GameId, inLobby = false } = {},
  ): Promise<MatchboxRoom> {
    const room = new MatchboxRoom(url);
    const token = room.#token;
    const body = JSON.stringify({ token, game });
    const created = await fetch(`${url}/api/rooms`, { method: "POST", headers: room.#headers, body });
    room.code = (await created.json()).code;
    await several(players, (seat) => room.#join(seat === 0 ? token : crypto.randomUUID()));
    await several(watchers, () => room.#watch());
    room.#hostsView = follow(room.#host);
    await room.do({ type: inLobby ? "sync" : "start" });
    return room;
  }

  constructor(url: string) {
    this.#url = url;
  }

  get hostId(): MemberId {
    return itemAt([...this.#seats.keys()], 0);
  }

  /** Waits until a message has been carried out. */
  async do(message: ClientMessage, sender = this.#host): Promise<void> {
    await ask(sender, message, [sender], `"done","ref":${lastRef + 1}}`);
  }

  async setDeck(deck: Deck, artwork: Artworks): Promise<void> {
    const init = {
      method: "POST",
      headers: this.#headers,
      body: JSON.stringify({ token: this.#token, deck, artwork }),
    };
    const response = await fetch(`${this.#url}/api/rooms/${this.code}/set-deck`, init);
    if (!response.ok) throw new Error(`The room refused a deck: ${await response.text()}`);
  }

  isShowingMiss(): boolean {
    return this.#hostsView().game?.status === "showing-miss";
  }

  async ready(): Promise<void> {
    const { game } = this.#hostsView();
    if (!game || game.result) await this.do({ type: "deal", options: OPTIONS });
  }

  flip(): Promise<number> {
    return flipOn(this.#active().socket, this.#hostsView(), this.#sockets);
  }

  /** The active player sits out and comes back, which passes the turn without the 1.5 seconds of a miss. */
  async passTurn(): Promise<void> {
    const { member, socket } = this.#active();
    await ask(socket, { type: "sit-out", member, out: true }, this.#sockets, '"out":true');
    await ask(socket, { type: "sit-out", member, out: false }, this.#sockets, '"members"');
  }

  /** Deals a race on the largest board, which nobody clears within a run, and waits for the end of its count. */
  async race(): Promise<Racer[]> {
    const racers = this.#sockets.map((socket) => {
      const view = follow(socket);
      return { socket, flip: () => flipOn(socket, view(), [socket]) };
    });
    await ask(this.#host, { type: "deal", options: OPTIONS, mode: "race" }, this.#sockets, '"status":"playing"');
    return racers;
  }

  get #host(): Socket {
    return itemAt(this.#sockets, 0);
  }

  #active(): { member: MemberId; socket: Socket } {
    const member = this.#hostsView().game?.active;
    const socket = member && this.#seats.get(member);
    if (!member || !socket) throw new Error(`It is nobody's turn in room ${this.code}`);
    return { member, socket };
  }

  async #join(token: string): Promise<void> {
    const socket = await this.#connect("member");
    const view = follow(socket);
    const name = `Player ${this.#sockets.length}`;
    await this.do({ type: "join", token, name, features: FEATURES }, socket);
    this.#seats.set(view().you, socket);
    socket.onFrame = () => {};
  }

  async #watch(): Promise<void> {
    await this.do({ type: "watch", features: FEATURES }, await this.#connect("watcher"));
  }

  async #connect(role: "member" | "watcher"): Promise<Socket> {
    const socket = await new Socket(`${this.#url}/api/rooms/${this.code}/socket`, this.#headers).keptAlive(role);
    this.#sockets.push(socket);
    return socket;
  }
}

/** Keeps a socket's frames from now on. The function that it returns reads those that are new. */
export function follow(socket: Socket): () => Viewer {
  const viewer = new Viewer();
  const unread: Buffer[] = [];
  socket.onFrame = (frame) => frame.equals(PONG) || unread.push(frame);
  return () => {
    for (const frame of unread.splice(0)) viewer.hear(String(frame));
    return viewer;
  };
}

function flipOn(sender: Socket, viewer: Viewer, audience: Socket[]): Promise<number> {
  const message = viewer.nextFlip();
  return ask(sender, message, audience, `"flipped","card":${message.move.card},`);
}

/** Sends a message with a `ref`, as the page does, and times it until the `audience` has a frame with `marker`. */
function ask(sender: Socket, message: ClientMessage, audience: Socket[], marker: string): Promise<number> {
  const text = JSON.stringify({ ...message, ref: ++lastRef });
  return roundTrip(audience, marker, () => sender.send(text));
}
