// A protocol client for tests. It runs in Node and in workerd alike.

export const newToken = () => crypto.randomUUID();

export class Client {
  messages = [];
  you;
  room;
  game;
  board;
  closeCode = null;
  #listeners = new Set();
  #nextRef = 1;

  constructor(socket) {
    this.socket = socket;
    socket.addEventListener("message", ({ data }) => this.#hear(data === "pong" ? { type: "pong" } : JSON.parse(data)));
    socket.addEventListener("close", ({ code }) => {
      this.closeCode = code;
      for (const listener of this.#listeners) listener();
    });
  }

  #hear(message) {
    this.messages.push(message);
    for (const part of ["you", "room", "game", "board", "prompts"])
      if (message.type === "update" && part in message) this[part] = message[part];
    for (const listener of this.#listeners) listener();
  }

  get events() {
    return this.messages.flatMap((message) => message.events ?? []);
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  /** Settles with the first truthy value of `condition`, which is asked after every message. */
  until(condition, timeout = 30_000) {
    return new Promise((resolve, reject) => {
      const finish = (settle, value) => {
        clearTimeout(timer);
        this.#listeners.delete(look);
        settle(value);
      };
      const timer = setTimeout(() => finish(reject, new Error(`Never true: ${condition}`)), timeout);
      const look = () => {
        const value = condition(this);
        if (value) finish(resolve, value);
      };
      this.#listeners.add(look);
      look();
    });
  }

  /** Sends a message, and settles with its refusal, or with `null` once it has been carried out. */
  async ask(message) {
    // Messages are answered in order, so a second one that is sure to be refused marks the end of the first.
    const [ref, marker] = [this.#nextRef++, this.#nextRef++];
    const answerTo = (wanted) => this.messages.findLast((answer) => answer.ref === wanted);
    this.send({ ...message, ref });
    this.send({ ref: marker });
    await this.until(() => answerTo(marker) || this.closeCode);
    return answerTo(ref) ?? null;
  }

  /** Like `ask`, for a message that must be carried out. */
  async do(message) {
    const refusal = await this.ask(message);
    if (refusal) throw new Error(`${message.type} was refused as ${refusal.reason}: ${refusal.message}`);
    return this;
  }
}

/** Ways into the rooms of the server at `url`. */
export function clientsOf(url) {
  const connect = async (code) => {
    const socket = new WebSocket(`${url.replace("http", "ws")}/api/rooms/${code}/socket`);
    const client = new Client(socket);
    await new Promise((opened, failed) => {
      socket.addEventListener("open", opened);
      socket.addEventListener("error", failed);
    });
    return client;
  };
  return waysIn((path, init) => fetch(url + path, init), connect);
}

export function waysIn(request, connect) {
  const create = async (game, token) => {
    const headers = { "Content-Type": "application/json" };
    const response = await request("/api/rooms", { method: "POST", headers, body: JSON.stringify({ token, game }) });
    if (response.status !== 201) throw new Error(`No room was made: ${await response.text()}`);
    return (await response.json()).code;
  };
  const join = async (code, name, token = newToken()) =>
    Object.assign(await connect(code), { token }).do({ type: "join", token, name });
  const watch = async (code) => (await connect(code)).do({ type: "watch" });
  const host = async (game = "match-maker", name = "Host", token = newToken()) =>
    join(await create(game, token), name, token);
  return { connect, create, join, watch, host };
}
