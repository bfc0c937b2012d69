import { execFileSync } from "node:child_process";
import { expect, onTestFinished, test } from "vitest";
import { clientsOf } from "../support/client.ts";
import { startServer } from "../support/server.ts";

test("npm start serves the page and a game", async () => {
  const { url, stop } = await startServer({ npmStart: true });
  onTestFinished(stop);
  const [script] = (await (await fetch(url)).text()).match(/\/assets\/[^"]+\.js/);
  expect((await fetch(url + script)).headers.get("Content-Type")).toContain("javascript");

  const host = await clientsOf(url).host();
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await host.do({ type: "move", turn: host.game.turn, move: { card: 3 } });
  expect(host.game.up).toMatchObject([{ card: 3 }]);
});

test("what finds a newer Node loads no TypeScript, which an older one cannot read", () => {
  const args = ["--no-experimental-strip-types", "scripts/run.js", "node", "--print", "6 * 7"];
  expect(execFileSync(process.execPath, args, { encoding: "utf8" })).toBe("42\n");
});
