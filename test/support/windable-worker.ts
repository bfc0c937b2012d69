// The real worker and room, on a clock that a test can wind on. Alarms, sockets and storage are the runtime's own.
import app, { Room as RealRoom } from "../../src/edge/worker.ts";
import { GAMES } from "../../src/games/list.ts";
import { seeded } from "../../src/games/random.ts";

const BRISK = { botPause: { least: 40, most: 60 }, interval: 200 };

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

export class Room extends RealRoom {
  constructor(ctx, env) {
    const own = clocks.get(`${ctx.id}`) ?? { windings: [], brisk: env.BRISK, random: env.SEED && seeded(env.SEED) };
    clocks.set(`${ctx.id}`, own);
    clock = own;
    const { storage } = ctx;
    const { getAlarm, setAlarm } = Object.getPrototypeOf(storage);
    const { getWebSocketAutoResponseTimestamp } = Object.getPrototypeOf(ctx);
    storage.setAlarm = (at) => setAlarm.call(storage, at - woundBy(own));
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
      return pingedAt ? new Date(pingedAt + woundBy(own, pingedAt)) : null;
    };
    super(ctx, env);
  }

  awaitsAnswer() {
    const attachments = this.ctx.getWebSockets().map((socket) => socket.deserializeAttachment());
    return attachments.some((attachment) => attachment?.probedAt > attachment?.heardAt);
  }

  async setClock({ by = 0, brisk = clock.brisk, usedUp = clock.usedUp }) {
    const own = Object.assign(clock, { brisk, usedUp });
    const ringsAt = await this.ctx.storage.getAlarm();
    own.windings.push({ at: realNow(), by });
    if (by > 0 && ringsAt !== null) await this.ctx.storage.setAlarm(ringsAt);
    // The timer keeps real time, and may always come early.
    if (by > 0) this.tick();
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
    // A page answers a probe in real time, which winding would cut short.
    for (let tries = 0; tries < 20 && (await room.awaitsAnswer()); tries++) await scheduler.wait(50);
    await room.setClock(await request.json());
    return new Response();
  },
};
