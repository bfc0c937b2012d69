// The transport to the room that is saved on this device. The room runs only while its page is visible, and in one tab
// at a time.

import { signal } from "@preact/signals";
import type { GameId } from "../../src/games/list.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { cleanName } from "../../src/room/names.ts";
import { phaseOf } from "../../src/room/room.ts";
import { newToken, withPicture } from "../device/identity.ts";
import { listen } from "../device/listen.ts";
import { readSavedGame, type SavedGame, writeSavedGame } from "../device/saved-game.ts";
import { writesByOtherTabs } from "../device/storage.ts";
import { runInPage } from "./page-room.ts";
import type { Hello } from "./session.ts";
import type { OpenTransport, TransportListener } from "./transport.ts";

/** Nobody else can reach the room, so its owner's token need be no secret. */
const TOKEN = "owner-of-this-device";

export const helloFrom = (name: string): Hello => ({ type: "join", token: TOKEN, ...withPicture(name) });

/** Why a room would refuse this name, if it would. */
export function problemWithName(typed: string): string | null {
  const name = cleanName(typed);
  return typeof name === "string" ? null : name.message;
}

export type DeviceRoomStatus = "running" | "paused" | "in-another-tab" | "unreadable";

/** Replaces the saved game with a new room, in which `messages` have been sent. */
export function saveNewRoom(game: GameId, messages: ClientMessage[]): void {
  const holder = newToken();
  const room = runInPage(
    {},
    {
      now: Date.now,
      save: (rows) => writeSavedGame({ holder, unfinished: null, now: Date.now(), rows }),
      log: console.error,
    },
  );
  room.create("", { game, token: TOKEN });
  const { send } = room.connect({ opened() {}, heard() {}, ended() {} });
  for (const message of messages) send(JSON.stringify(message));
  room.stop();
}

/** Opening the transport takes the room over from any other tab. */
export function deviceRoom() {
  const status = signal<DeviceRoomStatus>("paused");
  const holder = newToken();

  const openTransport: OpenTransport = (listener) => {
    let running: ReturnType<typeof runSavedRoom> | null = null;
    let hasRun = false;

    function resume(): void {
      if (status.value !== "paused") return;
      const saved = readSavedGame();
      if (!saved || saved === "unreadable") stop("unreadable");
      else if (hasRun && saved.holder !== holder) stop("in-another-tab");
      else {
        hasRun = true;
        running = runSavedRoom({ ...saved, holder }, listener, stop);
        status.value = "running";
        running.connect();
      }
    }

    function stop(why: DeviceRoomStatus): void {
      running?.stop();
      running = null;
      status.value = why;
    }

    function pause(): void {
      running?.saveClock();
      // Saving may have found that another tab has the room, and stopped it already.
      if (running) stop("paused");
    }

    const followVisibility = () => (document.hidden ? pause() : resume());
    const stopListening = listen({ visibilitychange: followVisibility, pageshow: followVisibility, pagehide: pause });
    // Safari 15.0 has neither Web Locks nor BroadcastChannel, so the saved game itself names the tab that may run it.
    const unsubscribe = writesByOtherTabs.subscribe(() => running && !isHeldBy(holder) && stop("in-another-tab"));
    followVisibility();

    return {
      send: (text) => running?.send(text),
      request: async (type, body) => running?.request({ type, body }) ?? null,
      expectAnswer() {},
      retryLater: () => stop("unreadable"),
      close() {
        stopListening();
        unsubscribe();
        pause();
      },
    };
  };

  return { status, openTransport };
}

/** Runs the room from what was saved until the page is hidden or closed, and saves each change. */
function runSavedRoom(opened: SavedGame, listener: TransportListener, stop: (why: DeviceRoomStatus) => void) {
  let saved = opened;
  let offset = saved.now - performance.now();
  let connection: { send(text: string): void } | undefined;
  /** A room that fails before its first update is damaged. Nothing is written until then, so it stays as it was. */
  let hasUpdated = false;

  /** The room's clock falls behind the real one while a game is not running, and catches up between games. */
  function now(): number {
    if (!saved.unfinished) offset = Math.max(offset, Date.now() - performance.now());
    return Math.floor(performance.now() + offset);
  }

  function write(changes: Partial<SavedGame>): void {
    saved = { ...saved, now: now(), ...changes };
    if (!hasUpdated) return;
    if (isHeldBy(saved.holder)) writeSavedGame(saved);
    else stop("in-another-tab");
  }

  const log = (error: unknown) => (hasUpdated ? console.error(error) : stop("unreadable"));
  const room = runInPage(saved.rows, {
    now,
    save: (rows, changed) =>
      write({
        rows,
        unfinished: phaseOf(changed) === "playing" || changed.stage.kind === "drawing" ? changed.game : null,
        hasEvening: changed.evening.games > 0 && changed.members.some(({ kind }) => kind === "guest"),
      }),
    log,
  });

  function connect(): void {
    connection = room.connect({
      opened() {
        // The session must forget its estimate of the room's clock, which has stood still since the last run.
        listener.dropped();
        listener.opened();
      },
      heard(text) {
        if (!hasUpdated && JSON.parse(text).type !== "update") return stop("unreadable");
        if (!hasUpdated) writeSavedGame(saved);
        hasUpdated = true;
        listener.heard(text);
      },
      ended: () => stop("unreadable"),
    });
  }

  function logErrors(act: () => void): void {
    try {
      act();
    } catch (error) {
      log(error);
    }
  }

  return {
    connect: () => logErrors(connect),
    send: (text: string) => logErrors(() => connection?.send(text)),
    request: room.request,
    saveClock: () => write({}),
    stop: room.stop,
  };
}

function isHeldBy(holder: string): boolean {
  const saved = readSavedGame();
  // If storage has been cleared or damaged under a running game, the next move saves the game again.
  return !saved || saved === "unreadable" || saved.holder === holder;
}
