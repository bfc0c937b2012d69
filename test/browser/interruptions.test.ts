import { expect, test } from "vitest";
import { bestStick } from "../scenes/guests.ts";
import { byClicks, hand, overhear, play } from "./support/matchstix.ts";
import {
  button,
  joinRoom,
  memberNames,
  members,
  openMenu,
  scores,
  sees,
  seesHeading,
  tap,
  useToolsInMenu,
  watchRoom,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const labelsOf = (cards) => cards.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel));
const storedNames = (page) =>
  page.evaluate(() => JSON.parse(localStorage["matchbox:identities"]).value.map(({ name }) => name));

/** A page on which the host of a new room is also a protocol client, as a second tab would be. */
async function hostOnAPhone(game) {
  const host = await party.clients.host(game, "Sam");
  const page = await party.device();
  const identity = { code: host.room.code, token: host.token, name: "Sam" };
  await page.addInitScript((identity) => history.replaceState({ identity }, ""), identity);
  await page.goto(`/join/${identity.code}`);
  return { host, page, code: identity.code };
}

test("a phone dies in Matchstix, and its owner plays on from another with the same hand", async () => {
  const { host, page: hosts, code } = await hostOnAPhone("matchstix");
  const dying = await joinRoom(await party.device(), code, "Leo");
  const tv = await watchRoom(await party.device(TV), code);
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { version: "standard", rounds: 1, youngest: host.you } });
  await hand(dying).first().waitFor();
  const [held, seat] = [await labelsOf(hand(dying)), host.room.seats[1]];
  await dying.context().close();

  const spare = await party.device({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });
  const table = overhear(spare);
  await joinRoom(spare, code, "leo");
  await party.server.wind(code, 10_000);
  await tap(spare.getByRole("dialog", { name: "Is this your seat?" }), "I'm Leo");
  await tap(hosts, "Decline");
  await sees(spare, "You were not given that seat.");
  await useToolsInMenu(spare, "Leo", "That's me");
  await sees(spare, "Asking Sam to let you play as Leo");
  await sees(tv, "leo 2 asks to play on as Leo.");
  expect(table.game.hands.filter(({ cards }) => cards)).toEqual([]);

  await tap(hosts, "Give the seat");
  for (const page of [hosts, spare, tv]) await sees(page, "Leo is back, on another device.");
  expect([table.you, await labelsOf(hand(spare)), await storedNames(spare)]).toEqual([seat, held, ["Leo"]]);
  await spare.reload();
  await expect.poll(() => labelsOf(hand(spare))).toEqual(held);

  await tap(spare, "No lesson, thanks");
  await host.do({ type: "move", turn: host.game.turn, move: bestStick(host) });
  await seesHeading(spare, "Your turn");
  await play(table, byClicks);
  expect(host.room.members.map(({ name }) => name)).toEqual(["Sam", "Leo"]);
});

test("the host renames and pauses, answers one call, and loses the role by missing the next", async () => {
  const { host, page: hosts, code } = await hostOnAPhone("match-maker");
  const [alex, tv] = [
    await joinRoom(await party.device(), code, "Rude"),
    await watchRoom(await party.device(TV), code),
  ];
  const screens = [hosts, alex, tv];
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });

  const menu = await openMenu(hosts);
  await members(menu).last().click();
  await tap(hosts, "Change name");
  await hosts.getByLabel("New name").fill("Alex");
  await tap(hosts, "Save");
  await sees(scores(tv), "Alex");
  expect(await memberNames(menu)).toEqual(["Sam", "Alex"]);

  await tap(menu, "Pause the game");
  for (const page of screens) await sees(page, page === hosts ? "You paused the game." : "Sam paused the game.");
  for (const page of screens) expect(await page.locator(".match-maker-card").first().isVisible()).toBe(false);
  expect([await button(alex, "Resume").count(), await button(alex, "Call").count()]).toEqual([0, 0]);

  /** In steps, after each of which every socket shows that it is alive, and every page learns the time. */
  async function letPass(seconds) {
    for (let left = seconds; left > 0; left -= 20) {
      await party.server.wind(code, 20_000);
      await host.do({ type: "sync" });
      for (const page of screens) await page.evaluate(() => window.line.send('{"type":"sync"}'));
    }
  }
  for (const page of screens) {
    await page.addInitScript(exposeTheSocket);
    await page.reload();
    await sees(page, "paused the game.");
  }

  await letPass(60);
  await tap(alex, "Call");
  await sees(tv, "Sam, are you there?");
  await sees(hosts.getByRole("dialog", { name: "Are you there?" }), "Alex is waiting for you.");
  await tap(hosts, "I'm here");
  await tv.locator(".prompt").waitFor({ state: "detached" });

  await letPass(120);
  await tap(alex, "Not yet");
  await alex.locator(".prompt").waitFor({ state: "detached" });
  await letPass(60);
  await tap(alex, "Call");
  await host.until(({ room }) => room.call);
  await letPass(20);
  await sees(tv, "Sam did not answer, and sits out.");
  await seesHeading(hosts, "You are sitting out");
  await tap(alex, "Resume");
  await seesHeading(alex, "Your turn");
  expect(await alex.locator(".match-maker-card").first().isVisible()).toBe(true);
  await tap(hosts, "Count me back in");
  await host.until(({ room }) => !room.members[0].out);
});

test("a game on the device can be paused, and is still paused after a reload", async () => {
  const page = await party.device();
  await page.goto("/");
  await page.getByRole("region", { name: "Match Maker" }).getByText("Play alone").click();
  await tap(page, "Deal");
  await tap(await openMenu(page), "Pause the game");
  await sees(page, "You paused the game.");
  await page.reload();
  await tap(page, "Resume");
  await seesHeading(page, "Your turn");
});

function exposeTheSocket() {
  const { send } = WebSocket.prototype;
  WebSocket.prototype.send = function (text) {
    window.line = this;
    send.call(this, text);
  };
}
