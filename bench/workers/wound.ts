// The counted room on a clock that stands still until it is wound on, so that an evening at a human pace takes seconds.
// Storage is the runtime's, and so are the alarm's rows. The clock starts far ahead, so only winding rings an alarm.
import type { Env } from "../../src/edge/env.ts";
import { storeIn } from "../../src/edge/store.ts";
import type { MemberId } from "../../src/games/game.ts";
import { itemAt } from "../../src/games/item-at.ts";
import { GAMES, type GameId } from "../../src/games/list.ts";
import { RoomStore } from "../../src/live/stored.ts";
import { allBoards } from "../../src/room/boards/boards.ts";
import { seatOf } from "../../src/room/members.ts";
import type { RaceRoom } from "../../src/room/modes/race/clock.ts";
import type { Turns } from "../../src/room/modes/turns/turns.ts";
import type { Room as RoomState } from "../../src/room/room.ts";
import type { Stretch } from "../tally.ts";
import counted, { Room as CountedRoom } from "./counted.ts";

/** Seconds that a person takes over a move: any from the first to the second. */
const THINKING: Record<GameId, [number, number]> = { "match-maker": [1, 4], matchstix: [3, 12] };
const HIBERNATES_AFTER = 10_000;

type Next =
  | { kind: "over" | "interval" | "bot" }
  | { kind: "move"; person: MemberId; turn: number; move: unknown; thinking: number; mayBeRefused: boolean };

// Rooms are played one after another, so one clock and one timer serve them all.
let now = Date.UTC(2100, 0);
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

  /** Hands each move to the room as the runtime would, on its player's own socket. A stretch after the first begins with one. */
  async play(hasThought: boolean): Promise<Stretch> {
    const stretch = { isOver: false, peoplesMoves: 0, botsMoves: 0, rowsInBotsTurns: 0 };
    for (let nth = 0; ; nth++) {
      const awaited = this.#awaited(nth);
      if (awaited.kind === "over") return { ...stretch, isOver: true };
      if (awaited.kind === "move" && !(hasThought && nth === 0)) {
        await this.wind(awaited.thinking);
        if (awaited.thinking >= HIBERNATES_AFTER) return stretch;
      }
      const [{ rows, changes }, moves] = [this.tally, this.#movesMade()];
      if (awaited.kind === "move") this.#send(awaited.person, { type: "move", turn: awaited.turn, move: awaited.move });
      else await this.wind(null);
      if (awaited.kind === "bot") {
        stretch.botsMoves += this.#movesMade() - moves;
        stretch.rowsInBotsTurns += this.tally.rows - rows;
      } else if (awaited.kind === "move") {
        const moved = this.tally.changes - changes;
        if (!moved && !awaited.mayBeRefused) throw new Error("A move was refused");
        stretch.peoplesMoves += moved;
      }
    }
  }

  #room(): RoomState {
    const stored = new RoomStore(storeIn(this.ctx.storage)).load({ now, random: Math.random });
    if (!stored) throw new Error("There is no room");
    return stored;
  }

  #movesMade(): number {
    const { stage } = this.#room();
    return stage.kind === "turns" ? (stage as Turns).moves : 0;
  }

  #send(person: MemberId, message: object): void {
    const socket = this.ctx.getWebSockets().find((one) => one.deserializeAttachment()?.role.id === person);
    if (!socket) throw new Error(`${person} has no socket`);
    this.webSocketMessage(socket, JSON.stringify(message));
  }

  /** What a person who forgets as the Medium bot does would do now. In a race it is for the `nth` who has not finished. */
  #awaited(nth: number): Next {
    const room = this.#room();
    const { stage } = room;
    if (!("timer" in stage) || stage.timer.kind === "over") return { kind: "over" };
    const game = GAMES[room.game];
    const moveFor = (seat: MemberId, state: unknown, turn: number): Next => {
      const person = seatOf(room, seat).holder;
      if (!person) return { kind: "bot" };
      const move = game.botMove(game.seen(state, seat), "medium", Math.random);
      const [least, most] = THINKING[room.game];
      // Racers think at the same time. A racer's board may still be locked, or time may be up.
      const thinkers = stage.kind === "race" ? stage.seats.length : 1;
      const thinking = Math.round((1000 * (least + Math.random() * (most - least))) / thinkers);
      return { kind: "move", person, turn, move, thinking, mayBeRefused: stage.kind === "race" };
    };
    if (stage.kind === "race") {
      const racing = allBoards(room as RaceRoom).filter(({ finishedIn }) => finishedIn === null);
      const { seat, state, turn } = itemAt(racing, nth % racing.length);
      return stage.timer.kind === "count" ? { kind: "interval" } : moveFor(seat, state, turn);
    }
    const { state } = stage as Turns;
    const pending = game.pending(state);
    return pending.kind === "move" ? moveFor(pending.seat, state, room.turn) : { kind: "interval" };
  }
}

export default {
  async fetch(request, env, ctx) {
    const [, call, code] = /^\/api\/(wind|play)\/(\w+)$/.exec(new URL(request.url).pathname) ?? [];
    if (!code) return counted.fetch(request, env, ctx);
    const room = env.ROOMS.getByName(code) as unknown as Room;
    const argument = await request.json<number>();
    return Response.json((await (call === "wind" ? room.wind(argument) : room.play(Boolean(argument)))) ?? null);
  },
} satisfies ExportedHandler<Env>;
