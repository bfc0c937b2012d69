import { batch, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { MemberId } from "../../src/games/game.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import type { Refusal } from "../../src/protocol/refusals.ts";
import type { RecordMessage, RoomView, ServerMessage, Update } from "../../src/protocol/server-messages.ts";
import { keepScreenAwake } from "../device/wake-lock.ts";
import { showToast } from "../ui/toast.tsx";
import type { Frame } from "./frames.ts";
import type { Line, LineListener, OpenLine } from "./line.ts";

/** An update that was held up for longer than this is old news: it is drawn, and not animated. */
const OLD_NEWS = 4000;
/** How long after a deadline the room is nudged, and again, in case its alarm is late. */
const NUDGE_AFTER = 2000;

export type Hello = Extract<ClientMessage, { type: "join" | "watch" }>;

export type Ending = { kind: "closed"; closeCode: number } | { kind: "refused"; refusal: Refusal };

export type Session = ReturnType<typeof createSession>;

/** A room as signals, for a member or a watcher. The signals keep their last values while the connection is down. */
export function createSession(openLine: OpenLine, hello: Hello) {
  const online = signal(false);
  const ending = signal<Ending | null>(null);
  const you = signal<MemberId | null>(null);
  const room = signal<RoomView | null>(null);
  const frame = signal<Frame | null>(null);
  /** The last one asked for. It outlives its game, so that a review stays open through the next deal. */
  const record = signal<RecordMessage | null>(null);
  const clock = serverClock();
  /** Moves that await an answer, oldest first. The room answers in order. */
  const unanswered: { ref: number; settle(done: boolean): void }[] = [];
  let lastRef = 0;
  let nudge: number | undefined;
  let line: Line | undefined;

  const listener: LineListener = {
    opened: () => line?.send(JSON.stringify(hello)),
    heard(text) {
      const message: ServerMessage = JSON.parse(text);
      if (message.type === "update") batch(() => hearUpdate(message));
      if (message.type === "refused") (online.value ? hearRefusal : hearHelloRefused)(message);
      if (message.type === "record") record.value = message;
    },
    dropped() {
      online.value = false;
      clearTimeout(nudge);
      for (const { settle } of unanswered.splice(0)) settle(false);
    },
    ended(closeCode) {
      ending.value = { kind: "closed", closeCode };
    },
  };

  /** Returns the way to close it. */
  function open(): () => void {
    line = openLine(listener);
    return line.close;
  }

  function hearUpdate(update: Update): void {
    const first = !online.value;
    const jump = clock.hear(update.now, first) > OLD_NEWS || first || document.hidden;
    online.value = true;
    if (update.you !== undefined) you.value = update.you;
    if (update.room) room.value = update.room;
    if (update.game !== undefined || update.events?.length) frame.value = nextFrame(frame.value, update, jump);
    if (update.events?.length) unanswered.shift()?.settle(true);

    clearTimeout(nudge);
    const deadline = frame.value?.view.deadline;
    if (deadline) {
      const wait = Math.max(0, deadline - clock.now()) + NUDGE_AFTER;
      nudge = window.setTimeout(() => send({ type: "sync" }), wait);
    }
  }

  function hearHelloRefused(refusal: Refusal): void {
    const { reason } = refusal;
    if (reason === "too-fast" || reason === "server-error") line?.retryLater();
    else {
      line?.close();
      ending.value = reason === "removed" ? { kind: "closed", closeCode: CLOSE.removed } : { kind: "refused", refusal };
    }
  }

  function hearRefusal(refusal: Refusal): void {
    const index = unanswered.findIndex(({ ref }) => ref === refusal.ref);
    if (index >= 0) unanswered.splice(index, 1)[0]?.settle(false);
    // A stale tap lost a race with the game, and the board already shows what happened instead.
    if (refusal.reason !== "stale") showToast(refusal.message);
  }

  function send(message: ClientMessage): void {
    if (online.value) line?.send(JSON.stringify(message));
    else showToast("You are offline. Try that again in a moment.");
  }

  function move(move: unknown): Promise<boolean> {
    return new Promise((settle) => {
      if (!online.value || !frame.value) return settle(false);
      unanswered.push({ ref: ++lastRef, settle });
      send({ type: "move", turn: frame.value.view.turn, move, ref: lastRef });
      line?.expectAnswer();
    });
  }

  return { online, ending, you, room, frame, record, serverNow: clock.now, send, move, open };
}

function nextFrame(last: Frame | null, update: Update, jump: boolean): Frame | null {
  const view = update.game === undefined ? last?.view : update.game;
  if (!view) return null;
  const follows = last && !jump && last.view.startedAt === view.startedAt;
  return follows ? { view, events: update.events ?? [], before: last.view } : { view, events: [], before: null };
}

export interface ServerClock {
  now(): number;
  /** Takes in a message's time, and says by how many milliseconds the message was held up. */
  hear(serverTime: number, firstOnConnection: boolean): number;
}

/** The server's time, kept without the device's own clock, which may be minutes off. */
export function serverClock(): ServerClock {
  let offset = 0;
  return {
    now: () => performance.now() + offset,
    hear(serverTime, firstOnConnection) {
      const sample = serverTime - performance.now();
      // A delay only ever makes a sample smaller, so the largest is the truest.
      offset = firstOnConnection ? sample : Math.max(offset, sample);
      return offset - sample;
    },
  };
}

/** One connection for the life of the component, with the screen kept awake. */
export function useSession(openLine: OpenLine, hello: Hello): Session {
  const [session] = useState(() => createSession(openLine, hello));
  useLayoutEffect(session.open, []);
  useEffect(keepScreenAwake, []);
  return session;
}
