import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { LANGUAGE } from "#words/language";
import * as words from "#words/session";
import type { MemberId } from "../../src/games/game.ts";
import type { ClientMessage, Deal } from "../../src/protocol/client-messages.ts";
import { CLOSE } from "../../src/protocol/close-codes.ts";
import type { Prompt } from "../../src/protocol/drawing.ts";
import type { Refusal } from "../../src/protocol/refusals.ts";
import type { RequestType } from "../../src/protocol/requests.ts";
import type {
  DoorMessage,
  Feature,
  RecordMessage,
  RoomView,
  ServerMessage,
  Update,
} from "../../src/protocol/server-messages.ts";
import { listen } from "../device/listen.ts";
import { showToast } from "../ui/toast.tsx";
import type { Frame } from "./frames.ts";
import { createHeartbeat } from "./heartbeat.ts";
import type { OpenTransport, Transport, TransportListener } from "./transport.ts";

/** An update that was delayed for longer than this many milliseconds is drawn without animation. */
const TOO_LATE_TO_ANIMATE = 4000;
/**
 * These messages may be repeated. Any other that is sent again before its answer is taken for a double tap, and
 * dropped.
 */
const REPEATABLE: ClientMessage["type"][] = ["add-bot", "react", "sync"];
/** Refusals that are no news: a move that the board has overtaken, one reaction too many, a knock that crossed its answer. */
const UNTOLD = ["stale", "too-many-reactions", "already-joined"];
/** The `ref` of a message whose answer is of no interest. */
const UNHEEDED = 0;
const FEATURES: Feature[] = ["probe", "done", "choosing"];
/** A knock is repeated, since the room may have been unlocked, or someone may have come to answer it. */
const KNOCK_EVERY = 3000;

export type Hello = Extract<ClientMessage, { type: "join" | "present" | "watch" }> & { knock?: boolean | undefined };

export type Ending =
  | { kind: "closed"; closeCode: number; reason?: string | undefined }
  | { kind: "refused"; refusal: Refusal }
  /** The host answered a knock with no. */
  | { kind: "turned-away" };

/** Why the room is out of reach though the network is not. The session keeps trying. */
export type Obstacle = "trouble" | "full" | "knocked" | "knocked-unheard";

export type Session = ReturnType<typeof createSession>;

/** A room as signals, for a member or a watcher. The signals keep their last values while the connection is down. */
export function createSession(openTransport: OpenTransport, firstHello: Hello) {
  const online = signal(false);
  const obstacle = signal<Obstacle | null>(null);
  const ending = signal<Ending | null>(null);
  const you = signal<MemberId | null>(null);
  const room = signal<RoomView | null>(null);
  const frame = signal<Frame | null>(null);
  /** In a mode with a board for each player, this screen's own. `frame` is then what everyone sees. */
  const board = signal<Frame | null>(null);
  /**
   * The last game record that was asked for. It outlives its game, so that a review stays open through the next deal.
   */
  const record = signal<RecordMessage | null>(null);
  /** Who is knocking and how many are watching, as of when this member last was host. */
  const door = signal<DoorMessage | null>(null);
  /** The words that are still to be drawn on this device. */
  const prompts = signal<Prompt[]>([]);
  /** What the host is about to deal. */
  const choosing = signal<Deal | null>(null);
  /** What gets a watcher back in once the room is locked. */
  const pass = signal<string | undefined>(undefined);
  const clock = serverClock();
  /** Messages that await an answer, by `ref`. */
  const unanswered = new Map<number | undefined, (done: boolean) => void>();
  const subscribers = new Set<(message: ServerMessage) => void>();
  let hello = firstHello;
  let knockAgain: number | undefined;
  let lastRef = 0;
  let lastAsked = "";
  let lastComplaint = "";
  let unlock: number | undefined;
  let transport: Transport | undefined;
  // A hidden tab's timers may run only once a minute, so it can promise nothing. One who plays apart need do so only
  // while their own clock runs, and otherwise lets the room sleep.
  const heartbeat = createHeartbeat(
    (text) => transport?.send(text),
    () =>
      ((room.value?.closesAt ? !!board.value?.view.active : room.value?.phase === "playing") ||
        !!room.value?.drawing) &&
      !document.hidden,
  );

  const listener: TransportListener = {
    opened: sayHello,
    heard(text) {
      const message: ServerMessage = JSON.parse(text);
      if (message.type === "update") batch(() => hearUpdate(message));
      if (message.type === "refused") (online.value ? hearRefusal : hearHelloRefused)(message);
      if (message.type === "record") record.value = message;
      if (message.type === "door" && !isSame(message, door.value)) door.value = message;
      if (message.type === "choosing") choosing.value = message.deal;
      if (message.type === "done") answered(message.ref, true);
      if (message.type === "probe") heartbeat.beat();
      for (const hear of subscribers) hear(message);
    },
    dropped(closeCode) {
      online.value = false;
      obstacle.value = closeCode === CLOSE.trouble ? "trouble" : closeCode === CLOSE.full ? "full" : null;
      heartbeat.stop();
      clearTimeout(knockAgain);
      for (const ref of unanswered.keys()) answered(ref, false);
    },
    ended(closeCode, reason) {
      const isTurnedAway = closeCode === CLOSE.removed && hello.knock;
      ending.value = isTurnedAway ? { kind: "turned-away" } : { kind: "closed", closeCode, reason };
    },
  };

  /** Connects, and returns a function that disconnects. */
  function open(): () => void {
    transport = openTransport(listener);
    const stopListening = listen({ visibilitychange: followHeartbeat });
    return () => {
      stopListening();
      transport?.close();
    };
  }

  function sayHello(): void {
    transport?.send(JSON.stringify({ ...hello, features: transport.isRemote ? [...FEATURES, "door"] : FEATURES }));
  }

  function hearUpdate(update: Update): void {
    const first = !online.value;
    const jump = clock.hear(update.now, first) > TOO_LATE_TO_ANIMATE || first || document.hidden;
    online.value = true;
    obstacle.value = null;
    if (update.you !== undefined) {
      clearTimeout(knockAgain);
      you.value = update.you;
      pass.value = update.pass;
      // Only a person's tap knocks. A screen that is put out while it is offline must not do so as it reconnects.
      hello = { ...hello, knock: undefined, ...(update.pass && { pass: update.pass }) };
    }
    if (first || (update.room && update.room.phase !== room.value?.phase)) choosing.value = null;
    if (update.room && !isSame(update.room, room.value)) room.value = update.room;
    if (update.prompts) prompts.value = update.prompts;
    frame.value = nextFrame(frame.value, update.game, jump, update.events);
    // An update that has `you` is complete, so a missing board means that there is none.
    if (update.board !== undefined || update.you !== undefined) showBoard(update.board ?? null, jump, update.events);
    lastComplaint = "";
    followHeartbeat();
  }

  function followHeartbeat(): void {
    if (online.value && you.value && transport?.isRemote) heartbeat.follow();
  }

  /**
   * The room sends no update when a racer's lock ends. The locked board carries the view that follows it, as `next`.
   */
  function showBoard(view: Update["board"], jump?: boolean, events?: Frame["events"]): void {
    board.value = nextFrame(board.value, view, jump, events);
    clearTimeout(unlock);
    if (view?.next) unlock = window.setTimeout(showBoard, Number(view.deadline) - clock.now(), view.next);
  }

  function hearHelloRefused(refusal: Refusal): void {
    const { reason, code } = refusal;
    if (code === "knocked" || code === "knocked-unheard") {
      obstacle.value = code;
      knockAgain = window.setTimeout(sayHello, KNOCK_EVERY);
      return;
    }
    if (reason === "too-fast" || reason === "server-error" || (reason === "room-full" && hello.type === "watch")) {
      transport?.retryLater();
      if (reason !== "too-fast") obstacle.value = reason === "room-full" ? "full" : "trouble";
      return;
    }
    transport?.close();
    if (reason === "removed") ending.value = { kind: "closed", closeCode: CLOSE.removed };
    else
      translateRefusal(refusal).then(
        (message) => (ending.value = { kind: "refused", refusal: { ...refusal, message } }),
      );
  }

  function hearRefusal(refusal: Refusal): void {
    answered(refusal.ref, false);
    if (UNTOLD.includes(refusal.code) || refusal.ref === UNHEEDED) return;
    // A room that is stuck refuses every heartbeat, and saying so once is enough.
    if (refusal.ref === undefined && refusal.code === lastComplaint) return;
    lastComplaint = refusal.code;
    translateRefusal(refusal).then(showToast);
  }

  function answered(ref: number | undefined, done: boolean): void {
    unanswered.get(ref)?.(done);
    unanswered.delete(ref);
  }

  function transmit(text: string): void {
    transport?.send(text);
    heartbeat.putOff();
  }

  /** Resolves to whether the room confirmed that it carried the message out. */
  async function send(message: ClientMessage): Promise<boolean> {
    const text = JSON.stringify(message);
    if (!online.value) showToast(words.offline);
    else if (REPEATABLE.includes(message.type)) transmit(text);
    else if (text !== lastAsked || !unanswered.has(lastRef)) return new Promise((answer) => ask(message, answer));
    return false;
  }

  /** For what is only for show, and is not worth a word if it is refused or lost. */
  function tell(message: ClientMessage): void {
    if (online.value) transmit(JSON.stringify({ ...message, ref: UNHEEDED }));
  }

  function ask(message: ClientMessage, answer: (done: boolean) => void): void {
    lastAsked = JSON.stringify(message);
    unanswered.set(++lastRef, answer);
    transmit(JSON.stringify({ ...message, ref: lastRef }));
    transport?.expectAnswer();
  }

  function move(move: unknown): Promise<boolean> {
    const view = (board.value ?? frame.value)?.view;
    return online.value && view ? send({ type: "move", turn: view.turn, move }) : Promise.resolve(false);
  }

  /** Calls `hear` with every message, including those that no signal holds. Returns a function that unsubscribes. */
  function subscribe(hear: (message: ServerMessage) => void): () => void {
    subscribers.add(hear);
    return () => subscribers.delete(hear);
  }

  return {
    online,
    obstacle,
    ending,
    you,
    room,
    frame,
    board,
    record,
    door,
    choosing,
    prompts,
    pass,
    serverNow: clock.now,
    /** Whether a message of this screen's awaits its answer, and so may be the cause of an update. */
    isAsking: () => unanswered.size > 0,
    /** The hello says who asks. Use it through artwork.ts. */
    request: (type: RequestType, fields: object) => transport?.request(type, JSON.stringify({ ...hello, ...fields })),
    send,
    tell,
    move,
    open,
    subscribe,
  };
}

function nextFrame(
  last: Frame | null,
  view: Update["game"] = last?.view,
  jump?: boolean,
  events: Frame["events"] = [],
): Frame | null {
  if (!view) return null;
  // A whole update usually says nothing new, and must not cut an animation short.
  if (last && !events.length && isSame(view, last.view)) return last;
  const follows = last && !jump && last.view.startedAt === view.startedAt;
  return follows ? { view, events, before: last.view } : { view, events: [], before: null };
}

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

interface ServerClock {
  now(): number;
  /** Learns from a message's timestamp, and returns by how many milliseconds the message was delayed. */
  hear(serverTime: number, firstOnConnection: boolean): number;
}

/** The server's time, kept without the device's own clock, which may be minutes off. */
function serverClock(): ServerClock {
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

/** One connection for the life of the component. */
export function useSession(openTransport: OpenTransport, hello: Hello): Session {
  const [session] = useState(() => createSession(openTransport, hello));
  useLayoutEffect(session.open, []);
  return session;
}

/**
 * A refusal's sentence in the language of this page. If the translations cannot be fetched, it is the room's English.
 */
export async function translateRefusal({ code, params, message }: Refusal, language = LANGUAGE): Promise<string> {
  if (language === "en") return message;
  const refusals = await import("../../src/protocol/refusals.ts").catch(() => null);
  return refusals?.sentenceFor(code, params) ?? message;
}
