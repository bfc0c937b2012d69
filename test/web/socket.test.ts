// How often a page knocks at a server that will not have it. The socket and the clock are the test's.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { dayUsedUp } from "../../web/session/api.ts";
import { socketTo } from "../../web/session/socket.ts";

const [SECOND, MINUTE, DAY] = [1000, 60_000, 86_400_000];

let [page, requests, line, isSilent] = [null, 0, null, false];

beforeEach(() => {
  vi.useFakeTimers();
  page = new EventTarget();
  [requests, isSilent] = [0, false];
  const globals = {
    window: globalThis,
    document: { hidden: false },
    location: { origin: "http://matchbox.test" },
    addEventListener: page.addEventListener.bind(page),
    removeEventListener: page.removeEventListener.bind(page),
    async fetch() {
      requests++;
      throw new TypeError("Failed to fetch");
    },
    WebSocket: class {
      constructor() {
        requests++;
        setTimeout(() => isSilent || this.onclose?.({ code: 1006 }), 50);
      }
      close() {}
    },
  };
  for (const [name, value] of Object.entries(globals)) vi.stubGlobal(name, value);
  line = socketTo("BCDFG")({ dropped() {} });
});

afterEach(() => {
  line.close();
  dayUsedUp.value = null;
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

function requestsIn(time) {
  const before = requests;
  vi.advanceTimersByTime(time);
  return requests - before;
}

test("a tab whose server is down tries often at first, and under 600 times in a day", () => {
  expect(requestsIn(MINUTE)).toBeGreaterThanOrEqual(10);
  expect(requestsIn(DAY)).toBeLessThan(600);
  expect(requestsIn(5 * MINUTE + SECOND)).toBeGreaterThan(0);
});

test("on a silent network it tries every 8 seconds, which is within the time that a race waits", () => {
  isSilent = true;
  requestsIn(MINUTE);
  for (let tries = 0; tries < 8; tries++) expect(requestsIn(8100)).toBeGreaterThan(0);
});

test("once it knows that the day is used up, it tries every few minutes: some 400 times in a day", () => {
  dayUsedUp.value = "Used up";
  expect(requestsIn(2 * MINUTE)).toBe(0);
  const inADay = requestsIn(DAY);
  expect(inADay).toBeGreaterThanOrEqual(DAY / (5 * MINUTE));
  expect(inADay).toBeLessThan(420);
});

test.each(["click", "online", "visibilitychange"])("however long it has waited, it tries at once on %s", (cue) => {
  dayUsedUp.value = "Used up";
  vi.advanceTimersByTime(MINUTE);
  const before = requests;
  page.dispatchEvent(new Event(cue));
  expect(requests).toBe(before + 1);
});
