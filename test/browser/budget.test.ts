import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { playMatchMaker } from "./support/match-maker.ts";
import { joinRoom, openMenu, scores, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty([], { brisk: true });

test("joining and playing Match Maker fetches at most 33.5 KB of script and 100 KB in all, from one origin", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  const urls = new Set();
  page.on("request", (request) => urls.add(request.url().split("#")[0]));

  await joinRoom(page, host.room.code, "Sam");
  await host.do({ type: "make-host", member: (await host.until(({ room }) => room.members[1])).id });
  await host.do({ type: "sit-out", member: host.you, out: true });
  await tap(page, "Start");
  await tap(page, "Deal");
  await scores(page).waitFor();
  await tap(page, "How to play");
  await page.keyboard.press("Escape");
  await tap(await openMenu(page), "Close");
  await playMatchMaker([page]);

  expect([...urls].filter((url) => !url.startsWith(`${party.server.url}/`))).toEqual([]);
  const files = await Promise.all(
    [...urls].map(async (url) => ({ url, bytes: gzipSync(await (await fetch(url)).arrayBuffer()).length })),
  );
  const total = (some) => some.reduce((sum, { bytes }) => sum + bytes, 0);
  const scripts = files.filter(({ url }) => url.endsWith(".js"));
  console.info(`Gzipped: ${total(scripts)} bytes of script, and ${total(files)} in all.`);
  expect(scripts.length).toBeGreaterThan(1);
  expect(total(scripts)).toBeLessThanOrEqual(33_500);
  expect(total(files)).toBeLessThanOrEqual(100_000);
});
