import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { clientsOf } from "../support/client.ts";
import { emptyFolder, playWithExample, run, startMatchbox } from "./support.ts";

/** One language shows that languages are built. Packages that npm has cached are not asked for again. */
const env = { ...process.env, MATCHBOX_LANGUAGES: "de", npm_config_prefer_offline: "true" };

/** The checkout as it stands, as a fresh clone would have it: nothing installed, and nothing built. */
async function freshCopy() {
  const copy = emptyFolder();
  const { stdout } = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of stdout.split("\0").filter(existsSync)) cpSync(file, join(copy, file));
  return copy;
}

async function tarball() {
  const copy = await freshCopy();
  const { stdout } = await run("npm", ["pack", "--silent"], { cwd: copy, env });
  return join(copy, stdout.trim());
}

async function gitUrl() {
  const copy = await freshCopy();
  const author = ["-c", "user.name=Test", "-c", "user.email=test@matchbox.test", "-c", "commit.gpgsign=false"];
  for (const args of [["init"], ["add", "."], [...author, "commit", "-m", "Copy"]])
    await run("git", args, { cwd: copy });
  return `git+${pathToFileURL(copy)}`;
}

test.each([
  ["the packed tarball", tarball],
  ["a git URL", gitUrl],
])(
  "installed from %s, matchbox serves a game and finds the room again after a restart",
  { timeout: 600_000 },
  async (_, source) => {
    const cwd = emptyFolder();
    writeFileSync(join(cwd, "package.json"), "{}");
    await run("npm", ["install", "--no-audit", "--no-fund", await source()], { cwd, env });
    const command = join(cwd, "node_modules", ".bin", "matchbox");
    expect((await run(command, ["--version"])).stdout.trim()).toBe(JSON.parse(readFileSync("package.json")).version);

    const first = await startMatchbox(command, ["--data", "rooms"], { cwd });
    const [script] = (await (await fetch(first.url)).text()).match(/\/assets\/[^"]+\.js/);
    expect((await fetch(first.url + script)).headers.get("Cache-Control")).toContain("immutable");
    expect(await (await fetch(`${first.url}/?lang=de`)).text()).toContain('<html lang="de"');
    const kept = (await (await fetch(`${first.url}/sw-de.js`)).text()).match(/(?<=")\/[\w./-]+\.\w+(?=")/g);
    expect(kept).toEqual(expect.arrayContaining(["/notices.txt", "/manifest-de.webmanifest"]));
    for (const path of [...kept, "/deck", "/move"]) expect((await fetch(first.url + path)).status, path).toBe(200);
    const host = await clientsOf(first.url).host();
    expect(await playWithExample(first.url, host)).toBe("Place 1, with 10 pairs.\n");
    await host.until(() => host.game.result);
    expect(await first.pressCtrlC()).toBe(0);

    const second = await startMatchbox(command, ["--data", "rooms"], { cwd });
    const back = await clientsOf(second.url).join(host.room.code, "Ignored", host.token);
    expect([back.you, back.game]).toEqual([host.you, host.game]);
    expect(await second.pressCtrlC()).toBe(0);
  },
);
