import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../support/proxy.ts";
import { joinRoom, sees, seesHeading } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty();

test("a waiting page has a quiet phone asked: it keeps its turn if it answers, and is called if it has vanished", async () => {
  const proxy = await startProxy(party.server.port);
  onTestFinished(proxy.stop);
  const host = await party.clients.host("matchstix");
  const { code } = host.room;
  const [ann, ben] = [await party.device(), await party.device({ ...PHONE, baseURL: proxy.url })];
  const heard = { heartbeats: 0, probes: 0 };
  const count = (page, frame, type, counter) =>
    page.on("websocket", (socket) =>
      socket.on(frame, ({ payload }) => (heard[counter] += payload.includes(`"type":"${type}"`))),
    );
  count(ann, "framesent", "heartbeat", "heartbeats");
  count(ben, "framereceived", "probe", "probes");
  await Promise.all([ann.clock.install(), ben.clock.install()]);
  await joinRoom(ann, code, "Ann");
  await joinRoom(ben, code, "Ben");
  await host.until(() => host.room.members.length === 3);
  await host.do({ type: "sit-out", member: host.you, out: true });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { version: "standard", youngest: host.room.members[2].id } });
  await seesHeading(ann, "Ben");
  // As in a background tab, Ben's timers do not run.
  await ben.clock.pauseAt((await ben.evaluate(() => Date.now())) + 3000);

  async function annWaits(...spells) {
    for (const spell of spells) {
      await party.server.wind(code, spell, [host.room.members[2].id]);
      const { heartbeats } = heard;
      await ann.clock.fastForward(5000);
      await expect.poll(() => heard.heartbeats).toBeGreaterThan(heartbeats);
    }
  }

  await annWaits(12_000, 5000);
  expect(heard.probes).toBeGreaterThan(0);
  await host.do({ type: "sync" });
  expect([host.game.status, proxy.sockets()]).toEqual(["playing", ["live"]]);

  proxy.swallow();
  await annWaits(12_000, 5000);
  await expect.poll(() => ann.locator("h1 .banner_turn").allTextContents()).toEqual(["Ben, wake your phone"]);
});

test("a TV that is turned away says why, and gets in by itself when a place comes free", async () => {
  const { code } = (await party.clients.host()).room;
  const watchers = await Promise.all(Array.from({ length: 500 }, () => party.clients.watch(code)));
  const tv = await party.device(TV);
  await tv.goto(`/watch/${code}`);
  await sees(tv, "no place for another screen");
  watchers[0].socket.close();
  await sees(tv, code);
});
