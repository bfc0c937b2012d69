// The saved game as a room to visit. It runs only while its page is in view, and in one tab at a time.

import { signal } from "@preact/signals";
import type { GameId } from "../../src/games/list.ts";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { cleanName } from "../../src/room/names.ts";
import { phaseOf } from "../../src/room/room.ts";
import { newToken } from "../device/identity.ts";
import { readSavedGame, type SavedGame, writeSavedGame } from "../device/saved-game.ts";
import { runInPage, type Surroundings } from "./page-room.ts";
import type { Hello } from "./session.ts";
import type { OpenTransport, TransportListener } from "./transport.ts";

/** Nobody else can reach the room, so its owner's token need be no secret. */
const TOKEN = "owner-of-this-device";

export const helloFrom = (name: string): Hello => ({ type: "join", token: TOKEN, name });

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

/** A transport to the saved room. Opening it takes the room from any other tab. */
export function deviceRoom() {
  const status = signal<DeviceRoomStatus>("paused");
  const holder = newToken();

  const openTransport: OpenTransport = (listener) => {
    let stretch: Stretch | null = null;
    let hasHeld = false;

    function resume(): void {
      if (stretch || status.value !== "paused") return;
      const saved = readSavedGame();
      if (!saved || saved === "unreadable") stop("unreadable");
      else if (hasHeld && saved.holder !== holder) stop("in-another-tab");
      else {
        hasHeld = true;
        stretch = takeOut({ ...saved, holder }, listener, stop);
        status.value = "running";
        stretch.begin();
      }
    }

    function stop(why: DeviceRoomStatus): void {
      stretch?.end();
      stretch = null;
      status.value = why;
    }

    function pause(): void {
      if (!stretch) return;
      stretch.putAway();
      if (stretch) stop("paused");
    }

    const followView = () => (document.hidden ? pause() : resume());
    const cues = Object.entries({
      visibilitychange: followView,
      pageshow: followView,
      pagehide: pause,
      // Safari 15.0 has neither locks nor channels between tabs, but every browser tells of a write in another.
      storage: () => stretch && !isHeldBy(holder) && stop("in-another-tab"),
    });
    for (const [event, act] of cues) addEventListener(event, act, true);
    followView();

    return {
      send: (text) => stretch?.send(text),
      expectAnswer() {},
      retryLater: () => stop("unreadable"),
      close() {
        for (const [event, act] of cues) removeEventListener(event, act, true);
        pause();
      },
    };
  };

  return { status, openTransport };
}

type Stretch = ReturnType<typeof takeOut>;

/** One stretch of play, from taking the room out of storage to putting it away. */
function takeOut(opened: SavedGame, listener: TransportListener, stop: (why: DeviceRoomStatus) => void) {
  let saved = opened;
  let offset = saved.now - performance.now();
  let connection: { send(text: string): void } | undefined;
  /** A room that fails before it has shown anything is damaged, and is left as it is. */
  let hasShown = false;

  /** It falls behind the calendar while a game is put away, and catches up between games. */
  function now(): number {
    if (!saved.unfinished) offset = Math.max(offset, Date.now() - performance.now());
    return Math.floor(performance.now() + offset);
  }

  function write(changes: Partial<SavedGame>): void {
    saved = { ...saved, now: now(), ...changes };
    if (!hasShown) return;
    if (isHeldBy(saved.holder)) writeSavedGame(saved);
    else stop("in-another-tab");
  }

  const log: Surroundings["log"] = (error) => (hasShown ? console.error(error) : stop("unreadable"));
  const room = runInPage(saved.rows, {
    now,
    save: (rows, changed) => write({ rows, unfinished: phaseOf(changed) === "playing" ? changed.game : null }),
    log,
  });

  function begin(): void {
    connection = room.connect({
      opened() {
        // The session forgets the last stretch, and the time that it had reckoned since.
        listener.dropped();
        listener.opened();
      },
      heard(text) {
        if (!hasShown && JSON.parse(text).type !== "update") return stop("unreadable");
        if (!hasShown) writeSavedGame(saved);
        hasShown = true;
        listener.heard(text);
      },
      ended: () => stop("unreadable"),
    });
  }

  function guarded(act: () => void): void {
    try {
      act();
    } catch (error) {
      log(error);
    }
  }

  return {
    begin: () => guarded(begin),
    send: (text: string) => guarded(() => connection?.send(text)),
    putAway: () => write({}),
    end: room.stop,
  };
}

function isHeldBy(holder: string): boolean {
  const saved = readSavedGame();
  // If storage has been cleared or damaged under a running game, the next move mends it.
  return !saved || saved === "unreadable" || saved.holder === holder;
}
