import type { MemberId } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import type { GameId } from "../../src/games/list.ts";
import type { FaceUp, MatchMaker } from "../../src/games/match-maker/types.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import type { Refusal } from "../../src/protocol/refusals.ts";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { roundTrip, Socket } from "../socket.ts";
import { emptyTally, type Tally } from "../tally.ts";
import type { Server } from "../workerd.ts";
import { chooseCard, PLAYERS, several, type Table } from "./table.ts";

type Message = Refusal | { type: "update"; you?: MemberId; game?: GameView<MatchMaker> | null; events?: FaceUp[] };

/** The longer clock leaves time to set up hundreds of rooms. A flip costs the same under either. */
const OPTIONS = { level: "hard", clock: "double" };
const PONG = Buffer.from("pong");
const REFUSED = Buffer.from('{"type":"refused"');

export const CURRENT_PAGE = ["probe", "done"];

let addressesGiven = 0;

/** A room of the real product, played over the public protocol. */
export class MatchboxTable implements Table {
  code = "";
  readonly sockets: Socket[] = [];
  readonly seats = new Map<MemberId, Socket>();
  readonly tokens: string[] = [];
  refusals = 0;
  /** Those that each member asks for. */
  features: string[] = [];
  /** Newest first. */
  flips: FaceUp[] = [];
  readonly #url: string;
  /** Each party has its own address, as real ones do, or the limit on new rooms would stop the run. */
  readonly #headers = { "CF-Connecting-IP": `10.0.${++addressesGiven >> 8}.${addressesGiven & 255}` };
  /** The host's frames, which are parsed only between timings. */
  readonly #unread: Buffer[] = [];
  #game: GameView<MatchMaker> | null = null;
  #started = false;

  static async open(
    server: Server,
    players = PLAYERS,
    watchers = 0,
    { game = "match-maker", features = [] }: { game?: GameId; features?: string[] } = {},
  ): Promise<MatchboxTable> {
    const table = Object.assign(new MatchboxTable(server), { features });
    const token = crypto.randomUUID();
    const created = await table.request("/api/rooms", JSON.stringify({ token, game }));
    table.code = JSON.parse(created).code;
    await several(players, (seat) => table.join(seat === 0 ? token : crypto.randomUUID()));
    await several(watchers, () => table.watch());
    return table;
  }

  constructor({ url }: Server) {
    this.#url = url;
  }

  get host(): Socket {
    return itemAt(this.sockets, 0);
  }

  get game(): GameView<MatchMaker> | null {
    for (const frame of this.#unread.splice(0)) {
      const message: Message = JSON.parse(frame.toString());
      if (message.type !== "update") continue;
      if (message.game !== undefined) this.#game = message.game;
      this.flips.unshift(...(message.events ?? []));
    }
    return this.#game;
  }

  async request(path: string, body?: string): Promise<string> {
    const response = await fetch(this.#url + path, { headers: this.#headers, method: body ? "POST" : "GET", body });
    return response.text();
  }

  /** What the room has used, less what it had `before`. Only the counted worker knows. */
  async tally(before = emptyTally()): Promise<Tally> {
    const tally: Tally = JSON.parse(await this.request(`/api/tally/${this.code}`));
    for (const key of Object.keys(tally) as (keyof Tally)[]) tally[key] -= before[key];
    return tally;
  }

  async join(token: string): Promise<MemberId> {
    const socket = await this.#connect();
    let you = "";
    socket.onFrame = (frame) => {
      you ||= JSON.parse(frame.toString()).you;
      if (frame.subarray(0, REFUSED.length).equals(REFUSED)) this.refusals++;
      if (socket === this.host && !frame.equals(PONG)) this.#unread.push(frame);
    };
    const name = `Player ${this.sockets.length}`;
    await this.ask(socket, { type: "join", token, name, features: this.features }, '"you"', [socket]);
    this.seats.set(you, socket);
    this.tokens.push(token);
    return you;
  }

  async watch(): Promise<void> {
    const socket = await this.#connect();
    await this.ask(socket, { type: "watch" }, '"you"', [socket]);
  }

  ask(sender: Socket, message: ClientMessage, marker: string, audience = this.sockets): Promise<number> {
    const text = JSON.stringify(message);
    return roundTrip(audience, marker, () => sender.send(text));
  }

  /** Gives the refusal, if there is one. A second message that is sure to be refused marks the end of the first. */
  async say(sender: Socket, message: ClientMessage): Promise<string | undefined> {
    const { onFrame } = sender;
    let refusal: string | undefined;
    sender.onFrame = (frame) => {
      if (frame.includes(REFUSED) && !frame.includes('"ref":-1')) refusal = `${frame}`;
    };
    await roundTrip([sender], '"ref":-1', () => {
      for (const each of [message, { ref: -1 }]) sender.send(JSON.stringify(each));
    });
    sender.onFrame = onFrame;
    return refusal;
  }

  isShowingMiss(): boolean {
    return this.game?.status === "showing-miss";
  }

  async ready(): Promise<void> {
    if (this.isShowingMiss()) await roundTrip([this.host], '"status":"playing"', () => {});
    if (this.game && !this.game.result) return;
    if (!this.#started) await this.ask(this.host, { type: "start" }, '"phase":"table"');
    this.#started = true;
    this.flips = [];
    await this.ask(this.host, { type: "deal", options: OPTIONS }, '"phase":"playing"');
  }

  flip(wanted?: number): Promise<number> {
    const { game, socket } = this.#turn();
    const card = wanted ?? chooseCard(game, this.flips);
    return this.ask(socket, { type: "move", turn: game.turn, move: { card } }, `"flipped","card":${card},`);
  }

  /** The active player sits out and comes back, which passes the turn without the 1.5 seconds of a miss. */
  async passTurn(): Promise<void> {
    const { member, socket } = this.#turn();
    await this.ask(socket, { type: "sit-out", member, out: true }, '"out":true');
    await this.ask(socket, { type: "sit-out", member, out: false }, '"members"');
  }

  #turn(): { game: GameView<MatchMaker>; member: MemberId; socket: Socket } {
    const { game } = this;
    const socket = game?.active && this.seats.get(game.active);
    if (!game?.active || !socket) throw new Error(`It is nobody's turn in room ${this.code}`);
    return { game, member: game.active, socket };
  }

  async #connect(): Promise<Socket> {
    const socket = await new Socket(`${this.#url}/api/rooms/${this.code}/socket`, this.#headers).keptAlive();
    this.sockets.push(socket);
    return socket;
  }
}
