import { once } from "node:events";
import { readdirSync, readFileSync, readlinkSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { playMatchMaker } from "../browser/support/match-maker.ts";
import { hostRoom, joinRoom, places, sees, startAndDeal, tap } from "../browser/support/pages.ts";
import { launchChromium } from "../support/browsers.ts";
import { clientsOf, newToken } from "../support/client.ts";
import { emptyFolder, livingProcesses, run, startMatchbox } from "./support.ts";

const COMMAND = resolve("cli/matchbox.js");
const ONE_SENTENCE = /^[^\n]+\.\n$/;

beforeAll(() => run(process.execPath, ["scripts/prepare.js"]));

const failureOf = (...flags) =>
  run(COMMAND, flags).then(
    () => null,
    ({ code, stderr }) => ({ code, stderr }),
  );

test("--help names every flag", async () => {
  expect((await run(COMMAND, ["--help"])).stdout.match(/^ +--\w+/gm).join("")).toBe(
    "  --port  --data  --lan  --help  --version",
  );
});

test("a busy port, a busy or unwritable folder and a wrong flag each get one sentence", async () => {
  const busy = emptyFolder();
  const { port } = new URL((await startMatchbox(COMMAND, ["--data", busy])).url);
  const file = join(emptyFolder(), "file");
  writeFileSync(file, "");
  const cases = [
    [["--port", port], `Port ${port} is already in use`],
    [["--port", "0", "--data", join(file, "rooms")], "cannot write to"],
    ...(process.platform === "darwin" ? [] : [[["--port", "0", "--data", busy], "is already using"]]),
    [["--port", "80.5"], "--port takes a number"],
    [["--port"], "--help"],
    [["--colour"], "--colour"],
  ];
  for (const [flags, words] of cases) {
    const { code, stderr } = await failureOf(...flags);
    expect([code, stderr]).toEqual([1, expect.stringMatching(ONE_SENTENCE)]);
    expect(stderr).toContain(words);
  }
});

test("a folder is free again once its server has been killed", async () => {
  const flags = ["--data", emptyFolder()];
  const { pid } = await startMatchbox(COMMAND, flags);
  process.kill(-pid, "SIGKILL");
  await expect.poll(() => livingProcesses(pid)).toEqual([]);
  expect((await startMatchbox(COMMAND, flags)).output).toContain("Rooms are kept in");
});

test("an old Node with no micromamba is told which Node to install", async () => {
  const claimToBeOld = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'22.18.0'})";
  const env = { PATH: emptyFolder(), XDG_CACHE_HOME: emptyFolder() };
  const { code, stderr } = await run(process.execPath, ["--import", claimToBeOld, COMMAND], { env }).catch(
    (failure) => failure,
  );
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^Matchbox needs Node 22\.19 or later[^\n]+\n$/)]);
});

// The kernel's tables of sockets are Linux's own.
test.runIf(process.platform === "linux")(
  "nothing listens beyond loopback but the one port that --lan opens",
  async () => {
    expect(await portsOpenToTheNetwork((await startMatchbox(COMMAND)).pid)).toEqual([]);
    const { url, pid } = await startMatchbox(COMMAND, ["--lan"]);
    expect(await portsOpenToTheNetwork(pid)).toEqual([Number(new URL(url).port)]);
  },
);

test("--lan passes on neither the runtime's own routes nor its headers", async () => {
  const { url } = await startMatchbox(COMMAND, ["--lan"]);
  for (const path of ["/cdn-cgi/local/explorer", "/cdn-cgi/local/platform-proxy"]) {
    const response = await fetch(url + path);
    expect([response.status, await response.text()]).toEqual([404, ""]);
  }
  const health = await fetch(`${url}/api/health`, { headers: { "MF-Original-URL": `${url}/api/site` } });
  expect(await health.json()).toEqual({ ok: true });
});

test("--lan answers a request with any mix of headers about its own connection, and goes on serving", async () => {
  const { url } = await startMatchbox(COMMAND, ["--lan"]);
  const code = await clientsOf(url).create("match-maker", newToken());
  const odd = [
    "Trailer: Expires",
    "Connection: upgrade",
    "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
    "Expect: 100-continue",
    "Content-Length: 0",
  ];
  const mixes = odd.reduce((some, header) => some.flatMap((mix) => [mix, [...mix, header]]), [["Host: localhost"]]);
  for (const path of ["/api/health", `/api/rooms/${code}/socket`]) {
    for (const mix of mixes) {
      const socket = connect(Number(new URL(url).port), "127.0.0.1");
      socket.write([`GET ${path} HTTP/1.1`, ...mix, "", ""].join("\r\n"));
      const [answer] = await Promise.race([once(socket, "data"), once(socket, "close")]);
      socket.destroy();
      expect(String(answer), mix.join(", ")).toMatch(/^HTTP\/1.1 [124]0[01] /);
    }
  }
  expect((await fetch(`${url}/api/health`)).ok).toBe(true);
});

test("with --lan, invitations carry the network's address, and a game is played there with no secure context", async () => {
  const { url, output } = await startMatchbox(COMMAND, ["--lan"]);
  const [lanUrl] = output.match(/http:\/\/\d+\.[\d.]+:\d+/);
  expect(output).toContain("▄▄▄▄▄");
  const browser = await launchChromium(["--no-proxy-server"]);
  onTestFinished(() => browser.close());
  const faults = [];
  const [host, guest] = await Promise.all([url, lanUrl].map((baseURL) => browser.newPage({ baseURL })));
  guest.on("pageerror", (error) => faults.push(error));

  const code = await hostRoom(host, "Ann");
  await joinRoom(guest, code, "Ben");
  expect(await guest.evaluate(() => [isSecureContext, "clipboard" in navigator, "subtle" in crypto])).toEqual([
    false,
    false,
    false,
  ]);
  const qrCodeAt = async (origin) => (await fetch(`${origin}/api/rooms/${code}/qr.svg`)).text();
  expect(await qrCodeAt(url)).toBe(await qrCodeAt(lanUrl));

  await host.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const page of [host, guest]) {
    await host.evaluate(() => navigator.clipboard.writeText(""));
    await tap(page, "Copy link");
    await sees(page, "Link copied");
    expect(await host.evaluate(() => navigator.clipboard.readText())).toBe(`${lanUrl}/join/${code}`);
  }

  await startAndDeal(host, "Easy");
  await playMatchMaker([host, guest]);
  await expect.poll(() => places(guest).count()).toBe(2);
  expect(faults).toEqual([]);
});

async function portsOpenToTheNetwork(group) {
  const files = (await livingProcesses(group)).flatMap((pid) =>
    readdirSync(`/proc/${pid}/fd`).map((fd) => `/proc/${pid}/fd/${fd}`),
  );
  const held = files.map((file) => {
    try {
      return readlinkSync(file);
    } catch {
      return "closed meanwhile";
    }
  });
  const rows = ["tcp", "tcp6"].flatMap((table) => readFileSync(`/proc/net/${table}`, "utf8").trim().split("\n"));
  const listening = rows
    .map((row) => row.trim().split(/\s+/))
    .filter((row) => row[3] === "0A" && held.includes(`socket:[${row[9]}]`));
  expect(listening).not.toEqual([]);
  return listening
    .map((row) => row[1].split(":"))
    .filter(([host]) => host !== "0100007F")
    .map(([, port]) => Number.parseInt(port, 16));
}
