import { once } from "node:events";
import { createServer } from "node:net";
import { networkInterfaces } from "node:os";

/**
 * Makes sure that a port is free, and chooses one if `port` is 0.
 * @param {number} port
 * @param {string} host
 */
export async function claimPort(port, host) {
  const probe = createServer().listen(port, host);
  await once(probe, "listening").catch((error) => {
    const problem = error.code === "EADDRINUSE" ? "is already in use" : "cannot be opened by this user";
    throw new Error(`Port ${port} ${problem}, so choose another with --port.`);
  });
  const address = /** @type {import("node:net").AddressInfo} */ (probe.address());
  await once(probe.close(), "close");
  return address.port;
}

const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tap|wg|tailscale|zt|bridge)/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/** The address that a phone on the same wifi is most likely to reach: not a container's, and not a VPN's. */
export function lanAddress(interfaces = networkInterfaces()) {
  const [best] = Object.entries(interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ family, internal, address }) => family === "IPv4" && !internal && !address.startsWith("169.254."))
    .map(({ name, address }) => ({ address, doubt: (VIRTUAL.test(name) ? 2 : 0) + (PRIVATE.test(address) ? 0 : 1) }))
    .sort((one, other) => one.doubt - other.doubt);
  if (!best) throw new Error("This computer is not on a network, so join one or leave out --lan.");
  return best.address;
}
