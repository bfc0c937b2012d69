// A lesson that a hundred have begun, against one that ten have. A wake-up is timed in a room that has just been evicted.
import { itemAt } from "../../src/games/item-at.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { several, type Table } from "../contenders/contender.ts";
import { nextPick, setting } from "../contenders/homework.ts";
import { follow } from "../contenders/matchbox.ts";
import { FEATURES, type Viewer } from "../contenders/page.ts";
import { type Result, ratio } from "../report.ts";
import { roundTrip, Socket } from "../socket.ts";
import { median } from "../statistics.ts";
import { timeTables } from "../timing.ts";
import { evictRoom, startMatchbox } from "../workerd.ts";

const SECONDS = 8;

interface Pupil {
  token: string;
  socket: Socket;
  view(): Viewer;
}

let lastRef = 0;

export async function anytime(): Promise<Result[]> {
  const url = await startMatchbox();
  const classes = { many: await Class.open(url, 100), few: await Class.open(url, 10) };
  async function compare(what: string, table: (of: Class) => Omit<Table, "isShowingMiss">): Promise<Result> {
    const tableOf = (of: Class) => [{ isShowingMiss: () => false, ...table(of) }];
    const times = await timeTables({ many: tableOf(classes.many), few: tableOf(classes.few) }, SECONDS);
    return ratio(what, [median(times.many), median(times.few)], "ms", 1.5);
  }

  const flips = await compare("Any time, 100 players to 10: flip p50, all there at once", (of) => ({
    ready: () => of.chooseNext(),
    flip: () => of.flip(),
  }));
  for (const each of Object.values(classes)) each.sendAllButOneHome();
  const wakes = await compare("The same, one there: a flip that wakes the room", (of) => ({
    ready: () => of.chooseNext().then(() => of.evict()),
    flip: () => of.flip(),
  }));
  const returns = await compare("The same, a return that wakes it", (of) => ({
    ready: () => of.hangUp().then(() => of.evict()),
    flip: () => of.comeBack(),
  }));
  return [flips, wakes, returns];
}

class Class {
  readonly #url: string;
  readonly #code: string;
  #pupils: Pupil[] = [];

  static async open(url: string, size: number): Promise<Class> {
    const token = crypto.randomUUID();
    const body = JSON.stringify({ token, game: "match-maker" });
    const opened = new Class(url, (await (await fetch(`${url}/api/rooms`, { method: "POST", body })).json()).code);
    const teacher = await opened.#join(token, "Teacher");
    for (const message of setting(Date.now())) await ask(teacher, message);
    await teacher.socket.close();
    opened.#pupils = await several(size, async (at) => {
      const pupil = await opened.#join(crypto.randomUUID(), `Pupil ${at}`);
      await ask(pupil, { type: "begin" });
      return pupil;
    });
    return opened;
  }

  constructor(url: string, code: string) {
    this.#url = url;
    this.#code = code;
  }

  /** Pupils take it in turns, and one who has finished has another go. */
  async chooseNext(): Promise<void> {
    this.#pupils.push(...this.#pupils.splice(0, 1));
    if (!this.#pupil.view().board?.active) await ask(this.#pupil, { type: "begin" });
  }

  flip(): Promise<number> {
    const message = nextPick(this.#pupil.view(), true);
    return ask(this.#pupil, message, `"flipped","card":${message.move.card},`);
  }

  sendAllButOneHome(): void {
    for (const { socket } of this.#pupils.splice(1)) socket.close();
  }

  evict(): Promise<void> {
    return evictRoom(this.#url, this.#code);
  }

  hangUp(): Promise<void> {
    return this.#pupil.socket.close();
  }

  /** From opening the socket until the room's first update. */
  async comeBack(): Promise<number> {
    const startedAt = performance.now();
    this.#pupils = [await this.#join(this.#pupil.token, "")];
    return performance.now() - startedAt;
  }

  get #pupil(): Pupil {
    return itemAt(this.#pupils, 0);
  }

  async #join(token: string, name: string): Promise<Pupil> {
    const socket = await new Socket(`${this.#url}/api/rooms/${this.#code}/socket`).keptAlive("member");
    const pupil = { token, socket, view: follow(socket) };
    await ask(pupil, { type: "join", token, name, features: FEATURES }, '"you"');
    return pupil;
  }
}

function ask({ socket }: Pupil, message: ClientMessage, marker = `"done","ref":${lastRef + 1}}`): Promise<number> {
  const text = JSON.stringify({ ...message, ref: ++lastRef });
  return roundTrip([socket], marker, () => socket.send(text));
}
