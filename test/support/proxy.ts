import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** A bad network between a device and the server on `serverPort`. It works on TCP, as a real one does. */
export async function startProxy(serverPort) {
  const links = new Set();
  let network = "up";
  let delay = () => 0;

  const listener = createServer((device) => {
    if (network === "cut") return device.destroy();
    const link = { device, server: connect(serverPort, "127.0.0.1"), dead: network === "swallowing", isSocket: false };
    links.add(link);
    device.on("data", (bytes) => (link.isSocket ||= /^upgrade: websocket/im.test(bytes)));
    carry(link, device, link.server);
    carry(link, link.server, device);
  });

  /** In order, and the close too. A dead link carries nothing, so neither end hears that the other has gone. */
  function carry(link, from, to) {
    let last = Promise.resolve();
    const inTurn = (pass) => {
      last = Promise.all([last, sleep(delay())]).then(() => link.dead || pass());
    };
    from.setNoDelay();
    from.on("data", (bytes) => inTurn(() => to.write(bytes)));
    from.on("close", () => inTurn(() => to.end()));
    from.on("error", () => from.destroy());
  }

  function destroy(doomed) {
    for (const link of doomed) {
      link.device.destroy();
      link.server.destroy();
      links.delete(link);
    }
  }

  await once(listener.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${listener.address().port}`,
    /** Holds each packet up, each way, for as many milliseconds as `howLong` gives. */
    delay(howLong) {
      delay = howLong;
    },
    /** Breaks every connection, and refuses new ones. */
    cut() {
      network = "cut";
      destroy(links);
    },
    /** Drops all traffic without a word, on new connections too. */
    swallow() {
      network = "swallowing";
      for (const link of links) link.dead = true;
    },
    /** New connections work again. Those that were swallowed stay dead, and stay open at the server. */
    restore() {
      network = "up";
    },
    /** The server hears at last that the swallowed connections have closed. */
    closeDead: () => destroy([...links].filter(({ dead }) => dead)),
    /** Whether each WebSocket that is open at the server's end is "live" or "dead", oldest first. */
    sockets: () =>
      [...links]
        .filter(({ isSocket, server }) => isSocket && !server.closed)
        .map(({ dead }) => (dead ? "dead" : "live")),
    async stop() {
      destroy(links);
      await new Promise((closed) => listener.close(closed));
    },
  };
}
