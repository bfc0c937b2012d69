// What a room tells the pages of a tour, and when they hear it.

export const tapWire = (page) => page.addInitScript(standBetween);

/**
 * Keeps pages at the first update whose game and room satisfy `isLast`, until the function that it gives is called.
 * `isLast` runs in the page, and is also given `detail`.
 */
export async function holdAt(pages, isLast, detail) {
  const hold = `wire.holdAt((game, room) => (${isLast})(game, room, ${JSON.stringify(detail)}))`;
  await Promise.all(pages.map((page) => page.evaluate(hold)));
  return () => Promise.all(pages.map((page) => page.evaluate(() => wire.holdAt(null))));
}

/** A page that is reloading has nothing to catch up on. */
export const catchUp = (page) =>
  page
    .evaluate(() => window.wire?.deliver())
    .catch((error) => /navigat|context was destroyed/i.test(error.message) || Promise.reject(error));

/** Stops the clock by which a page reckons the server's time, after winding it on by `milliseconds`. */
export function stopClock(page, milliseconds = 0) {
  return page.evaluate((skipped) => {
    const stopped = performance.now() + skipped;
    performance.now = () => stopped;
  }, milliseconds);
}

/** From now on, a timer of so many milliseconds takes the number that `instead` has for it. */
export function retime(page, instead) {
  return page.evaluate((waits) => {
    const later = setTimeout;
    window.setTimeout = (act, wait) => later(act, waits[wait] ?? wait);
  }, instead);
}

/** Runs in the page. */
function standBetween() {
  /** A tour plays many moves a second. Those that arrive together are drawn once. */
  const BURST = 250;
  const later = setTimeout;
  const [waiting, held] = [[], []];
  let isLast = null;
  let isHeld = false;
  let timer = 0;

  function deliver() {
    clearTimeout(timer);
    timer = waiting.length && later(deliver, BURST);
    for (const [socket, data] of waiting.splice(0)) socket.onmessage?.({ data });
  }

  function hear(event) {
    event.stopImmediatePropagation();
    const { target: socket, data } = event;
    const { type, game, room } = data === "pong" ? { type: data } : JSON.parse(data);
    const waits = isHeld && !["pong", "done", "probe"].includes(type);
    if (waits) held.push([socket, data]);
    // A sign of life in its place, or the page would take the silence for a dead connection.
    waiting.push([socket, waits ? "pong" : data]);
    if (game && isLast?.(game, room)) isHeld = true;
    if (!timer || isHeld) deliver();
  }

  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      this.addEventListener("message", hear);
      this.addEventListener("close", deliver);
    }
  };
  window.wire = {
    deliver,
    holdAt(condition) {
      [isLast, isHeld] = [condition, false];
      waiting.push(...held.splice(0));
      deliver();
    },
  };
}
