import { CLOSE, isFinal } from "../../src/protocol/close-codes.ts";
import { listen } from "../device/listen.ts";
import { dayUsedUp, findRoom } from "./api.ts";
import type { OpenTransport, Transport, TransportListener } from "./transport.ts";

const PING_EVERY = 10_000;
const PONG_WITHIN = 5000;
const PONG_ON_RETURN_WITHIN = 2000;
const OPEN_WITHIN = 8000;
const FIRST_RETRY = 500;
const USUAL_RETRY = 8000;
const LONGEST_RETRY = 300_000;

/** The transport to a room on the server: a WebSocket that notices when it has died, even silently, and reconnects. */
export function socketTo(code: string): OpenTransport {
  return (listener) => reconnectingSocket(code, listener);
}

function reconnectingSocket(code: string, listener: TransportListener): Transport {
  let socket: WebSocket | null = null;
  let failures = 0;
  let heardAt = 0;
  /** The timer for the next ping while there is a socket, and for the next attempt to connect while there is none. */
  let nextTimer: number | undefined;
  /** The timer that gives the socket up unless the server sends something first. */
  let answerTimer: number | undefined;

  function connect(): void {
    discard();
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/rooms/${code}/socket`);
    heardAt = Date.now();
    answerTimer = window.setTimeout(drop, OPEN_WITHIN, undefined, OPEN_WITHIN);
    socket.onopen = () => {
      nextTimer = window.setInterval(() => ping(PONG_WITHIN), PING_EVERY);
      listener.opened();
    };
    socket.onmessage = ({ data }) => {
      // Only a pong resets the back-off. Otherwise a socket that is closed as soon as it opens would be retried at full
      // speed.
      if (data === "pong") failures = 0;
      heardAt = Date.now();
      dayUsedUp.value = null;
      stopWaiting();
      if (data !== "pong") listener.heard(data);
    };
    socket.onclose = ({ code: closeCode, reason }) => {
      // A full room is retried: a place may come free, and nobody is at a TV to try again.
      if (!isFinal(closeCode) || closeCode === CLOSE.full) return drop(closeCode);
      close();
      listener.ended(closeCode, reason);
    };
  }

  function send(text: string): void {
    if (socket?.readyState !== WebSocket.OPEN) return;
    socket.send(text);
  }

  function ping(within: number): void {
    send("ping");
    expectAnswer(within);
  }

  function expectAnswer(within = PONG_WITHIN): void {
    answerTimer ??= window.setTimeout(retryLater, within);
  }

  function stopWaiting(): void {
    clearTimeout(answerTimer);
    answerTimer = undefined;
  }

  function discard(closeCode?: number): void {
    stopWaiting();
    clearInterval(nextTimer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
    socket = null;
    listener.dropped(closeCode);
  }

  function retryLater(): void {
    drop();
  }

  /** Time that was spent waiting for an answer counts towards the back-off, so that all are back soon after an outage. */
  function drop(closeCode?: number, waited = 0): void {
    discard(closeCode);
    // A refused socket gives no reason, so an HTTP request finds out whether the daily allowance is used up.
    if (failures % 4 === 1 && !dayUsedUp.value) findRoom(code);
    // Retries come every few seconds for two minutes, and then ever less often, until after an hour they are minutes
    // apart.
    const growing = Math.min(FIRST_RETRY * 2 ** failures, Math.max(USUAL_RETRY, (failures++) ** 3), LONGEST_RETRY);
    const longest = dayUsedUp.value ? LONGEST_RETRY : growing;
    // Jitter keeps a whole party from reconnecting in the same instant.
    nextTimer = window.setTimeout(connect, longest * (0.5 + Math.random() / 2) - waited);
  }

  /** A locked phone's socket dies with no event, so one that has been silent for too long is replaced at once. */
  function checkOnReturn(): void {
    if (document.hidden) return;
    if (socket && Date.now() - heardAt < PING_EVERY + PONG_WITHIN) ping(PONG_ON_RETURN_WITHIN);
    else connect();
  }

  const stopListening = listen({
    visibilitychange: checkOnReturn,
    pageshow: checkOnReturn,
    click: () => socket || connect(),
    online: connect,
    offline: retryLater,
  });

  function close(): void {
    stopListening();
    discard();
  }

  const request: Transport["request"] = async (type, body) =>
    (await fetch(`/api/rooms/${code}/${type}`, { method: "POST", body })).json();

  connect();
  return { isRemote: true, send, request, expectAnswer, retryLater, close };
}
