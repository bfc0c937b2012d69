// Miniflare is a development tool. Told to listen on a network, it opens its control server there too, obeys MF-*
// headers, and has routes of its own under /cdn-cgi. So it stays on loopback, and this passes on only what is the app's.
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";

/**
 * @param {number} port
 * @param {number} runtimePort
 */
export async function openFrontDoor(port, runtimePort) {
  const runtime = { host: "127.0.0.1", port: runtimePort };
  const door = createServer((incoming, outgoing) => {
    const passed = screen(incoming);
    if (!passed) return void outgoing.writeHead(404).end();
    // Without "Connection: upgrade" it asks for nothing, and the runtime would open a socket that leads nowhere.
    delete passed.headers.upgrade;
    const onward = request({ ...runtime, ...passed, method: incoming.method }, (response) => {
      outgoing.writeHead(response.statusCode ?? 502, response.headers);
      pipeline(response, outgoing, () => {});
    });
    onward.on("error", () => outgoing.headersSent || outgoing.writeHead(502).end());
    // The runtime stops listening to a body that is too large. Its sender may not read the answer until all is sent.
    onward.on("close", () => incoming.resume());
    outgoing.on("close", () => onward.destroyed || outgoing.writableFinished || onward.destroy());
    incoming.pipe(onward).flushHeaders();
  });

  door.on("upgrade", (incoming, socket) => {
    socket.on("error", () => {});
    const passed = screen(incoming);
    if (!passed) return void socket.destroy();
    const onward = request({ ...passed, createConnection: () => connect({ ...runtime, noDelay: true }) });
    // The two ends are joined only after a real upgrade, or a refused one would leave a way past the screen.
    onward.on("upgrade", (response, upgraded, head) => {
      socket.write(Buffer.concat([headOf(response), head]));
      pipeline(socket, upgraded, socket, () => {});
    });
    onward.on("response", (response) => {
      delete response.headers["transfer-encoding"];
      response.headers.connection = "close";
      socket.write(headOf(response));
      pipeline(response, socket, () => socket.destroy());
    });
    onward.on("error", () => socket.destroy()).end();
  });

  await once(door.listen(port, "0.0.0.0"), "listening");
}

/**
 * The path and headers to pass on, or `null` for a request that is not for the app.
 * @param {import("node:http").IncomingMessage} incoming
 * @returns {{path: string, headers: import("node:http").IncomingHttpHeaders} | null}
 */
function screen({ url = "", headers, socket }) {
  const target = url.startsWith("/") ? URL.parse(`http://door${url}`) : null;
  if (!target || /^\/+(cdn-cgi|__cf)/i.test(target.pathname)) return null;
  // Trailers are not passed on, and Node throws if a request that cannot have any announces one.
  const kept = Object.entries(headers).filter(([name]) => !/^(mf|cf|x-forwarded)-|^trailer$/.test(name));
  // The limits on rooms and wrong codes count by this address.
  return {
    path: target.pathname + target.search,
    headers: { ...Object.fromEntries(kept), "cf-connecting-ip": socket.remoteAddress ?? "" },
  };
}

/** @param {import("node:http").IncomingMessage} response */
function headOf({ statusCode, statusMessage, headers }) {
  const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
  return Buffer.from(`HTTP/1.1 ${statusCode} ${statusMessage}\r\n${lines.join("")}\r\n`);
}
