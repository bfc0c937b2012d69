import { expect, test } from "vitest";
import { lanAddress } from "../../cli/network.js";

const v4 = (address, internal = false) => [{ address, family: "IPv4", internal }];

test("the address for phones is the wifi's, not a container's, a VPN's or a self-assigned one", () => {
  const interfaces = {
    lo: v4("127.0.0.1", true),
    docker0: v4("172.17.0.1"),
    utun3: v4("10.8.0.2"),
    en5: v4("169.254.3.3"),
    en0: [{ address: "fe80::1", family: "IPv6", internal: false }, ...v4("192.168.1.20")],
  };
  expect(lanAddress(interfaces)).toBe("192.168.1.20");
});

test("a computer on no network is told so", () => {
  expect(() => lanAddress({ lo: v4("127.0.0.1", true) })).toThrow("not on a network");
});
