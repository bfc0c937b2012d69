// The counted room on a clock that stands still until it is wound on, so that an evening at a human pace takes seconds.
// Storage is the runtime's, and so are the alarm's rows. The clock starts a year ahead, so only winding rings an alarm.
import type { Env } from "../../src/edge/env.ts";
import type { MemberId } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { GAMES } from "../../src/games/list.ts";
import { turningBack } from "../../src/live/miss.ts";
import type { Store } from "../../src/live/ports.ts";
import { RULES } from "../../src/live/rules.ts";
import { loadRoom } from "../../src/live/stored.ts";
import { holderOf } from "../../src/room/members.ts";
import type { Advice } from "../tally.ts";
import counted, { Room as CountedRoom } from "./counted.ts";

// Rooms are played one after another, so one clock and one timer serve them all.
let now = Date.now() + 365 * 86_400_000;
let timer: { at: number; run(): void } | null = null;
Date.now = () => now;
Object.assign(globalThis, {
  setTimeout: (run: () => void, milliseconds: number) => (timer = { at: now + milliseconds, run }),
  clearTimeout: () => (timer = null),
});

export class Room extends CountedRoom {
  constructor(ctx: DurableObjectState, env: Env) {
    // Pages ping all the while.
    ctx.getWebSocketAutoResponseTimestamp = () => new Date(now);
    super(ctx, env);
  }

  /** Runs the timer and the alarm as each comes due. With no time given, it stops at the first. */
  async wind(by: number | null): Promise<void> {
    const nextWakeUp = async () => Math.min(timer?.at ?? Infinity, (await this.ctx.storage.getAlarm()) ?? Infinity);
    const until = by === null ? await nextWakeUp() : now + by;
    for (let at = await nextWakeUp(); ; at = await nextWakeUp()) {
      const next = Math.min(at, until);
      if (timer) this.tally.millisecondsAwake += next - now;
      now = next;
      if (at > until) return;
      const ranOut = timer?.at === at && timer;
      if (!ranOut) await this.alarm();
      else {
        timer = null;
        ranOut.run();
      }
    }
  }

  /** What a person who forgets as the Medium bot does would do now. In a race it is for the `nth` who has not finished. */
  advice(nth: number): Advice {
    const stored = loadRoom(this.ctx.storage.kv as unknown as Store);
    if (!stored) throw new Error("There is no room");
    const miss = turningBack(stored, RULES);
    const room = miss && miss.at <= now ? miss.room : stored;
    const { stage } = room;
    if (!("timer" in stage) || stage.timer.kind === "over") return { kind: "over" };
    const game = GAMES[room.game];
    const moveFor = (seat: MemberId, state: unknown, turn: number): Advice => {
      const person = holderOf(room, seat)?.id;
      if (!person) return { kind: "bot" };
      return { kind: "move", person, turn, move: game.botMove(game.seen(state, seat), "medium", Math.random) };
    };
    if (stage.kind === "race") {
      const racing = stage.boards.filter(({ finishedIn }) => finishedIn === null);
      const { seat, state, turn } = itemAt(racing, nth % racing.length);
      return stage.timer.kind === "count" ? { kind: "interval" } : moveFor(seat, state, turn);
    }
    const pending = game.pending(stage.state);
    return pending.kind === "move" ? moveFor(pending.seat, stage.state, room.turn) : { kind: "interval" };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, call, code] = /^\/api\/(wind|advice)\/(\w+)$/.exec(new URL(request.url).pathname) ?? [];
    if (!code) return counted.fetch(request, env, ctx);
    const room = env.ROOMS.getByName(code) as unknown as Room;
    const argument = await request.json<number>();
    return Response.json((await (call === "wind" ? room.wind(argument) : room.advice(argument))) ?? null);
  },
} satisfies ExportedHandler<Env>;
