// The real worker and room, on a clock that a test can wind on. Alarms, sockets and storage are the runtime's own.
import { isDayUsedUp } from "../../src/edge/errors.ts";
import app, { Room as RealRoom } from "../../src/edge/worker.ts";
import { GAMES } from "../../src/games/list.ts";
import { seeded } from "../../src/games/random.ts";

export { SpareCopy } from "../../src/edge/worker.ts";

const BRISK = { botPause: { least: 40, most: 60 }, interval: 200 };
const [HEARTBEAT, HEARTBEAT_EVERY] = [JSON.stringify({ type: "heartbeat", steady: true }), 4000];
/** Nothing but its expiry is due in a room later than this, so any more is wound at once. */
const LONGEST_WAIT = 11 * 60_000;

// A local workerd runs the worker and its objects in one isolate, so these outlive a hibernation.
const clocks = new Map();
/** That of the room whose handler is running. Handlers never interleave. */
let clock = { windings: [], brisk: false };

const realNow = Date.now;
const woundBy = ({ windings }, realTime = Infinity) =>
  windings.reduce((sum, { at, by }) => (at <= realTime ? sum + by : sum), 0);
Date.now = () => realNow() + woundBy(clock);

const realChance = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) => (clock.random ? array.map(() => clock.random() * 2 ** 32) : realChance(array));

for (const game of Object.values(GAMES)) {
  const { pending, botPause } = game;
  Object.defineProperty(game, "botPause", { get: () => (clock.brisk ? BRISK.botPause : botPause) });
  game.pending = (state) => {
    const awaited = pending(state);
    return clock.brisk && awaited.kind === "interval" ? { ...awaited, duration: BRISK.interval } : awaited;
  };
}

const isSilent = ({ silent }, socket) => silent?.includes(socket.deserializeAttachment()?.role.id);

export class Room extends RealRoom {
  constructor(ctx, env) {
    const own = clocks.get(`${ctx.id}`) ?? { windings: [], brisk: env.BRISK, random: env.SEED && seeded(env.SEED) };
    clocks.set(`${ctx.id}`, own);
    clock = own;
    const { storage } = ctx;
    const { getAlarm, setAlarm } = Object.getPrototypeOf(storage);
    const { getWebSocketAutoResponseTimestamp } = Object.getPrototypeOf(ctx);
    storage.setAlarm = (at) => {
      own.alarmAt = at;
      return setAlarm.call(storage, at - woundBy(own));
    };
    for (const [owner, name] of [
      [storage.kv, "put"],
      [storage.sql, "exec"],
    ]) {
      const real = Object.getPrototypeOf(owner)[name];
      owner[name] = (first, ...rest) => {
        if (own.usedUp && !first.startsWith("SELECT"))
          throw new Error("Exceeded allowed rows written in Durable Objects free tier.");
        return real.call(owner, first, ...rest);
      };
    }
    storage.getAlarm = () => getAlarm.call(storage).then((at) => at && at + woundBy(own));
    ctx.getWebSocketAutoResponseTimestamp = (socket) => {
      const pingedAt = getWebSocketAutoResponseTimestamp.call(ctx, socket)?.getTime();
      const wound = isSilent(own, socket) ? 0 : (own.pingedAt ?? 0);
      return new Date(Math.max(pingedAt ? pingedAt + woundBy(own, pingedAt) : 0, wound));
    };
    super(ctx, env);
  }

  /** Time passes a few seconds at a go, in which all but the `silent` members ping and beat as a page does. */
  async setClock({ by = 0, silent = [], brisk = clock.brisk, usedUp = clock.usedUp }) {
    const own = Object.assign(clock, { brisk, usedUp });
    if (by === 0) return;
    const winding = { at: realNow(), by: 0 };
    own.windings.push(winding);
    own.silent = silent;
    while (winding.by < by) {
      const left = by - winding.by;
      winding.by += left > LONGEST_WAIT ? left - LONGEST_WAIT : Math.min(left, HEARTBEAT_EVERY);
      own.pingedAt = Date.now();
      for (const socket of this.ctx.getWebSockets()) {
        if (socket.deserializeAttachment()?.beats && !isSilent(own, socket)) this.webSocketMessage(socket, HEARTBEAT);
      }
      try {
        this.tick();
      } catch (error) {
        // A room stays shut for a while after its day was used up.
        if (!isDayUsedUp(error)) throw error;
      }
    }
    // The runtime's alarm keeps real time, so it is set again.
    if (own.alarmAt) await this.ctx.storage.setAlarm(own.alarmAt);
  }
}

for (const name of [RealRoom, Room].flatMap(({ prototype }) => Object.getOwnPropertyNames(prototype))) {
  if (name === "constructor") continue;
  const handler = Room.prototype[name];
  Room.prototype[name] = function (...args) {
    clock = clocks.get(`${this.ctx.id}`);
    return handler.apply(this, args);
  };
}

export default {
  async fetch(request, env, ctx) {
    const code = /^\/api\/clock\/(\w+)$/.exec(new URL(request.url).pathname)?.[1];
    clock = { windings: [], brisk: false };
    if (!code) return app.fetch(request, env, ctx);
    const room = env.ROOMS.getByName(code);
    await room.setClock(await request.json());
    return new Response();
  },
};
