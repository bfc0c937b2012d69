import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { connect } from "node:net";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { deserialize, serialize } from "node:v8";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { defaultFolder } from "../../cli/data-folder.js";
import { sweepFiles, tidyFiles } from "../../cli/room-files.js";
import { startRuntime } from "../../cli/serve.js";
import { playMatchMaker } from "../browser/support/match-maker.ts";
import { hostRoom, joinRoom, sees, startAndDeal, tap } from "../browser/support/pages.ts";
import { clientsOf, newToken } from "../support/client.ts";
import { noteFaults, putAway, takeDevice } from "../support/devices.ts";
import { emptyFolder, livingProcesses, newUser, run, startMatchbox } from "./support.ts";

const COMMAND = resolve("cli/matchbox.js");
const ONE_SENTENCE = /^[^\n]+\.\n$/;

beforeAll(() => run(process.execPath, ["scripts/prepare.js"]));

/** A command that starts instead of failing is stopped, and shows what it printed. */
const failureOf = (command, flags, env = newUser()) =>
  run(command, flags, { env, timeout: 30_000 }).catch((failure) => failure);

async function refusesInOneSentence(flags, words, command = COMMAND, env = newUser()) {
  const { code, stdout, stderr } = await failureOf(command, flags, env);
  expect([code, stdout, stderr]).toEqual([1, "", expect.stringMatching(ONE_SENTENCE)]);
  expect(stderr).toContain(words);
}

/** A program that runs the command after some words of the shell. */
function commandAfter(words) {
  const program = join(emptyFolder(), "matchbox");
  writeFileSync(program, `#!/bin/sh\n${words} "${COMMAND}" "$@"\n`, { mode: 0o755 });
  return program;
}

const CLAIM_TO_BE_OLD = "data:text/javascript,Object.defineProperty(process.versions,'node',{value:'22.18.0'})";
const commandOnOldNode = () => commandAfter(`exec "${process.execPath}" --import "${CLAIM_TO_BE_OLD}"`);

test("--help names every flag", async () => {
  expect((await run(COMMAND, ["--help"])).stdout.match(/^ +--[\w-]+/gm).join("")).toBe(
    "  --port  --data  --lan  --no-spare-copies  --no-photos  --contact  --help  --version",
  );
});

test("the privacy page is served, with the contact that the command was given", async () => {
  const { url } = await startMatchbox(COMMAND, ["--contact", "Ask Sam, room 4"]);
  expect(await (await fetch(`${url}/privacy?lang=de`)).text()).toMatch(/Datenschutz.*Ask Sam, room 4/s);
});

test("--no-photos turns photos off, and a secret in the environment deletes a room", async () => {
  const secret = "a-secret-of-the-site";
  const { url } = await startMatchbox(commandAfter(`MATCHBOX_OWNER_SECRET=${secret} exec`), ["--no-photos"]);
  expect((await (await fetch(`${url}/api/site`)).json()).photosOff).toBe(true);
  const body = JSON.stringify({ token: crypto.randomUUID(), game: "match-maker" });
  const room = `${url}/api/rooms/${(await (await fetch(`${url}/api/rooms`, { method: "POST", body })).json()).code}`;
  const deleted = await fetch(room, { method: "DELETE", headers: { Authorization: `Bearer ${secret}` } });
  expect([deleted.status, (await fetch(room)).status]).toEqual([204, 404]);
});

test("a busy port, an unwritable folder and a wrong flag each get one sentence", async () => {
  const { port } = new URL((await startMatchbox(COMMAND)).url);
  const file = join(emptyFolder(), "file");
  writeFileSync(file, "");
  const cases = [
    [["--port", port], `Port ${port} is already in use`],
    [["--port", "0", "--data", join(file, "rooms")], "cannot write to"],
    [["--port", "80.5"], "--port takes a number"],
    [["--port"], "--help"],
    [["--colour"], "--colour"],
  ];
  for (const [flags, words] of cases) await refusesInOneSentence(flags, words);
});

describe("a room", () => {
  const rename = (host, name) => host.do({ type: "rename", name });
  async function comeBack(url, host) {
    const back = await clientsOf(url).join(host.room.code, "Ignored", host.token);
    expect([back.you, back.room.members[0].name]).toEqual([host.you, host.room.members[0].name]);
    return back;
  }
  const everythingIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => join(folder, name));
  const isOpenToOthers = (path) => (statSync(path).mode & 0o077) !== 0;

  test("is kept for its user alone with no flags, and outlasts a second command and the death of every process", async () => {
    const env = newUser();
    const folder = defaultFolder(process.platform, env, env.HOME);
    mkdirSync(folder, { recursive: true });
    chmodSync(folder, 0o755);
    const first = await startMatchbox(COMMAND, [], { env });
    expect(first.output).toContain(`Rooms are kept in ${folder}.`);
    const host = await clientsOf(first.url).host();

    const refusal = `already using ${folder}, at ${first.url}, so stop it first`;
    const ports = [new URL(first.url).port, "0"];
    await Promise.all(ports.map((port) => refusesInOneSentence(["--port", port], refusal, COMMAND, env)));
    await rename(host, "Wilhelmina");
    process.kill(-first.pid, "SIGKILL");

    expect([folder, ...everythingIn(folder)].filter(isOpenToOthers)).toEqual([]);
    const holdsRoom = (path) => statSync(path).isFile() && readFileSync(path).includes("Wilhelmina");
    expect([folder, env.TMPDIR].map((place) => everythingIn(place).some(holdsRoom))).toEqual([true, false]);
    await comeBack((await startMatchbox(COMMAND, [], { env })).url, host);
  });

  test("loses no change when the command alone dies and is started again at once, and no process stays behind", async () => {
    const env = newUser();
    const newerNode = join(env.HOME, ".cache", "matchbox", "node", "bin");
    mkdirSync(newerNode, { recursive: true });
    symlinkSync(process.execPath, join(newerNode, "node"));

    let server = await startMatchbox(COMMAND, [], { env });
    let host = await clientsOf(server.url).host();
    const handsOver = commandOnOldNode();
    for (const [signal, nodes, next] of [
      ["SIGKILL", 1, handsOver],
      ["SIGKILL", 2, handsOver],
      ["SIGHUP", 2, COMMAND],
    ]) {
      const { pid, url } = server;
      expect(await livingProcesses(pid, "node")).toHaveLength(nodes);
      await rename(host, `${signal} ${nodes}`);
      process.kill(pid, signal);
      server = await startMatchbox(next, ["--port", new URL(url).port], { env });
      await expect.poll(() => livingProcesses(pid)).toEqual([]);
      host = await comeBack(server.url, host);
    }
  });

  test("has one writer even if a runtime outlives its command, and the next command waits a moment for its end", async () => {
    const flags = ["--port", "0", "--data", emptyFolder()];
    const { url, pid } = await startMatchbox(COMMAND, flags);
    const host = await clientsOf(url).host();
    // The shell is what would end the runtime.
    for (const each of [...(await livingProcesses(pid, "/sh")), pid]) process.kill(each, "SIGKILL");
    await refusesInOneSentence(flags, "stop it and its workerd");
    await rename(host, "Ann");

    const address = join(flags[3], "matchbox-address");
    writeFileSync(address, url);
    const next = startMatchbox(COMMAND, flags);
    // The next command deletes this just before it looks for a runtime.
    await expect.poll(() => existsSync(address)).toBe(false);
    process.kill(-pid, "SIGKILL");
    await comeBack((await next).url, host);
  });
});

describe("the data folder", () => {
  const roomsIn = (folder) => join(folder, "do", "matchbox-Room");
  const roomFiles = (folder) => readdirSync(roomsIn(folder)).filter((name) => /^[\da-f]+\.sqlite$/.test(name));
  const statusOf = async (url, code) => (await fetch(`${url}/api/rooms/${code}`)).status;

  test("that takes no more gets one sentence, and no 'ready'", async () => {
    await refusesInOneSentence(["--port", "0", "--data", emptyFolder()], "is full", commandAfter("ulimit -f 64; exec"));
  });

  // Linux lets any user mount a disk that only their own processes see, unless it has been told not to.
  const mount = (folder, then) => ["-Urm", "sh", "-c", `mount -t tmpfs -o size=3m disk "${folder}" && ${then}`];
  test.runIf(spawnSync("unshare", mount("docs", "true")).status === 0)(
    "on a disk that fills up gets one sentence, and so does a restart, and the room outlasts both",
    async () => {
      const disk = emptyFolder();
      const holder = spawn("unshare", mount(disk, "echo mounted && exec cat"));
      onTestFinished(() => void holder.kill());
      await once(holder.stdout, "data");
      const command = commandAfter(`exec nsenter -t ${holder.pid} -U -m --preserve-credentials`);
      const [flags, filler] = [["--data", join(disk, "rooms")], `/proc/${holder.pid}/root${disk}/filler`];
      const fill = () => expect(() => writeFileSync(filler, Buffer.alloc(4e6))).toThrow("ENOSPC");

      const { url, printedSince, pressCtrlC } = await startMatchbox(command, flags);
      const host = await clientsOf(url).host();
      fill();
      for (let tries = 0; tries < 3; tries++) await expect(clientsOf(url).host()).rejects.toThrow("server-error");
      expect(await (await fetch(`${url}/join/${host.room.code}`)).text()).toContain('id="app"');
      await pressCtrlC();
      expect(printedSince()).toMatch(/^The disk that holds \S+ is full, so free some space[^\n]+\n$/);

      await refusesInOneSentence(["--port", "0", ...flags], "is full", command);
      rmSync(filler);
      const restarted = await startMatchbox(command, flags);
      expect((await clientsOf(restarted.url).join(host.room.code, "Ignored", host.token)).you).toBe(host.you);
    },
  );

  test("that is damaged gets one sentence, whose remedy works, and wrong codes do not outlast a restart", async () => {
    const folder = emptyFolder();
    const flags = ["--port", "0", "--data", folder];
    const first = await startMatchbox(COMMAND, flags);
    const code = await clientsOf(first.url).create("match-maker", newToken());
    const [room] = roomFiles(folder);
    expect([await statusOf(first.url, "BBBBB"), roomFiles(folder).length]).toEqual([404, 2]);
    await first.pressCtrlC();

    const damage = (name) => {
      rmSync(join(roomsIn(folder), `${name}-wal`), { force: true });
      writeFileSync(join(roomsIn(folder), name), "Not a database. ".repeat(500));
    };
    damage("metadata.sqlite");
    await refusesInOneSentence(flags, "metadata.sqlite is damaged, so delete it");
    rmSync(join(roomsIn(folder), "metadata.sqlite"));
    const second = await startMatchbox(COMMAND, flags);
    expect([await statusOf(second.url, code), roomFiles(folder)]).toEqual([200, [room]]);
    await second.pressCtrlC();

    const third = await startMatchbox(COMMAND, flags);
    damage(room);
    expect([await statusOf(third.url, code), await statusOf(third.url, code)]).toEqual([500, 500]);
    await expect.poll(third.printedSince).toMatch(/^A file in \S+ is damaged, so start Matchbox again[^\n]+\n$/);
    await third.pressCtrlC();

    damage("metadata.sqlite");
    await refusesInOneSentence(flags, `The data in ${folder} is damaged`);
  });

  test("loses the files of wrong codes and expired rooms as it runs, and none that is open or holds a room", async () => {
    const folder = emptyFolder();
    const runtime = await startRuntime({ port: 0, folder, inviteOrigin: "", log: console.error });
    onTestFinished(() => runtime.dispose());
    const url = (await runtime.ready).origin;
    const rooms = await runtime.getDurableObjectNamespace("ROOMS");
    const fileOf = (code) => join(roomsIn(folder), `${rooms.idFromName(code)}.sqlite`);
    async function putToSleep(name) {
      await runtime.unsafeEvictDurableObject("matchbox", "Room", { name });
      await expect.poll(() => existsSync(`${fileOf(name)}-wal`)).toBe(false);
    }
    async function sleepingRoom() {
      const code = await clientsOf(url).create("match-maker", newToken());
      await putToSleep(code);
      return code;
    }

    const [asleep, awake, expired] = [await sleepingRoom(), await sleepingRoom(), await sleepingRoom()];
    const database = new DatabaseSync(fileOf(expired));
    const row = deserialize(database.prepare("SELECT value FROM _cf_KV WHERE key = 'room'").get().value);
    row.room.lastActivity = 0;
    database.prepare("UPDATE _cf_KV SET value = ? WHERE key = 'room'").run(serialize(row));
    database.close();
    for (const code of [expired, "BBBBB"]) {
      expect(await statusOf(url, code)).toBe(404);
      await putToSleep(code);
    }
    expect([await statusOf(url, awake), await statusOf(url, "BBBBC")]).toEqual([200, 404]);

    expect(roomFiles(folder)).toHaveLength(5);
    await sweepFiles(folder);
    const codes = [asleep, awake, "BBBBC", expired, "BBBBB"];
    expect(codes.filter((code) => existsSync(fileOf(code)))).toEqual([asleep, awake, "BBBBC"]);
    const statuses = await Promise.all([asleep, awake, expired, "BBBBB"].map((code) => statusOf(url, code)));
    expect(statuses).toEqual([200, 200, 404, 404]);
    // This looks into every file, as a sweep would if the runtime opened one just then.
    expect([tidyFiles(folder), roomFiles(folder).length]).toEqual([[], 5]);
  });
});

test.each([[[]], [["--lan"]]])(
  "with the flags %j, a body of 4 MB gets its 413, in one piece or many",
  async (flags) => {
    const { url, printedSince } = await startMatchbox(COMMAND, flags);
    const large = new Blob([Buffer.alloc(4e6)]);
    // A connection that is reset loses the answer only now and then.
    for (let tries = 0; tries < 2; tries++) {
      for (const body of [large, large.stream()]) {
        const response = await fetch(`${url}/api/rooms`, { method: "POST", body, duplex: "half" });
        expect([response.status, (await response.json()).error.code]).toEqual([413, "too-large"]);
      }
    }
    const stalled = connect(Number(new URL(url).port), "127.0.0.1");
    stalled.write("POST /api/rooms HTTP/1.1\r\nHost: localhost\r\nContent-Length: 4000000\r\n\r\n");
    expect(String(await once(stalled, "data"))).toMatch(/^HTTP\/1.1 413/);
    stalled.destroy();
    expect(printedSince()).toBe("");
  },
);

test("an old Node with no micromamba is told which Node to install", async () => {
  const { code, stderr } = await failureOf(commandOnOldNode(), [], { ...newUser(), PATH: emptyFolder() });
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

test("with --lan, invitations carry the network's address, and a card is flipped there with no secure context", async () => {
  const { url, output } = await startMatchbox(COMMAND, ["--lan"]);
  const [lanUrl] = output.match(/http:\/\/\d+\.[\d.]+:\d+/);
  expect(output).toContain("▄▄▄▄▄");
  const devices = await Promise.all([url, lanUrl].map((baseURL) => takeDevice({ baseURL })));
  onTestFinished(() => Promise.all(devices.map(putAway)));
  const faults = [];
  for (const device of devices) noteFaults(device, faults);
  const [host, guest] = await Promise.all(devices.map((device) => device.newPage()));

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
    expect(await host.evaluate(() => navigator.clipboard.readText())).toMatch(
      new RegExp(`^${lanUrl}/join/${code}-[A-Z]{3}$`),
    );
  }

  await startAndDeal(host, "Tiny");
  const log = guest.getByRole("log").getByText(/flipped/);
  await playMatchMaker([host, guest], () => log.count());
  await sees(guest, /flipped A1/);
  expect(faults).toEqual([]);
});

test("a spare copy is made over plain HTTP, and outlasts a restart with --no-spare-copies, which makes no more", async () => {
  const folder = emptyFolder();
  const first = await startMatchbox(COMMAND, ["--lan", "--data", folder]);
  const [baseURL] = first.output.match(/http:\/\/\d+\.[\d.]+:\d+/);
  const device = await takeDevice({ baseURL });
  onTestFinished(() => putAway(device));
  const page = await device.newPage();
  await page.goto("/deck");
  await page.getByLabel("Your list").fill("Pets\ndog - perro\ncat - gato\nbird - pájaro");
  await tap(page, "Save");
  await tap(page, "Keep a spare copy");
  await sees(page, "Your spare copy is kept");
  const Cookie = `spare-copy=${crypto.randomUUID()}${crypto.randomUUID()}`;
  expect((await fetch(`${first.url}/api/spare-copy`, { headers: { Cookie } })).status).toBe(404);
  await first.pressCtrlC();

  // Another port has storage of its own, and the same cookies.
  const second = await startMatchbox(COMMAND, ["--lan", "--data", folder, "--no-spare-copies"]);
  const files = readdirSync(join(folder, "do", "matchbox-SpareCopy"));
  expect(files.filter((name) => /^[\da-f]+\.sqlite$/.test(name))).toHaveLength(1);
  await page.goto(`${second.output.match(/http:\/\/\d+\.[\d.]+:\d+/)}/move`);
  await sees(page, "1 deck");
  await sees(page, "This site takes no spare copies");
  expect((await fetch(`${second.url}/api/spare-copy`, { method: "POST" })).status).toBe(403);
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
