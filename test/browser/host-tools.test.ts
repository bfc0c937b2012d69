import { expect, test } from "vitest";
import { newToken } from "../support/client.ts";
import {
  button,
  choose,
  hostRoom,
  joinRoom,
  memberNames,
  members,
  openMenu,
  samAndAlex,
  scores,
  sees,
  seesHeading,
  startAndDeal,
  tap,
  useTools,
  useToolsInMenu,
  watchRoom,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

test("the host adds up to three bots, sets their levels and removes them", async () => {
  const { sam, alex } = await samAndAlex(party);
  for (const count of [3, 4, 5]) {
    await tap(sam, "Add a bot");
    await expect.poll(() => members(sam).count()).toBe(count);
  }
  expect(await button(sam, "Add a bot").count()).toBe(0);
  const [, , first, ...others] = await memberNames(sam);

  await useTools(sam, first);
  await choose(sam, "Hard");
  await sees(members(alex).filter({ hasText: first }), "hard bot");
  await tap(sam, "Remove");
  await expect.poll(() => memberNames(alex)).toEqual(["Sam", "Alex", ...others]);
});

test("the clock's flip, a removal, a new host and an ended game are each said on a phone and the TV", async () => {
  const host = await party.clients.host();
  const { code } = host.room;
  const [kim, page] = [await party.clients.join(code, "Kim"), await joinRoom(await party.device(), code, "Sam")];
  const tv = await watchRoom(await party.device(TV), code);
  const allSay = (...texts) =>
    Promise.all([page, tv].map((one, index) => sees(one.locator(".toast"), texts.at(-index))));
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  for (const one of [page, tv]) await scores(one).waitFor();
  await party.server.wind(code, host.game.deadline - Date.now() - 1000);
  await allSay("Time ran out");

  await host.do({ type: "remove", member: kim.you });
  await allSay("The host removed");
  expect(await scores(tv).locator("bdi").allTextContents()).toEqual(["Host", "Sam"]);
  await host.do({ type: "make-host", member: host.room.members[2].id });
  await allSay("You are the host now.", "Sam is the host now.");
  await tap(page, "Leave");
  await tap(page, "End this game and stay");
  await allSay("You ended the game.", "Sam ended the game.");
});

test("the host hands the controls to someone else", async () => {
  const { sam, alex } = await samAndAlex(party);
  expect(await button(await openMenu(alex), "Lock the room").count()).toBe(0);
  await alex.keyboard.press("Escape");
  await useTools(sam, "Alex", "Make host", "Yes, hand over");
  await tap(alex, "Start");
  await sees(sam, "Alex is choosing how to play");
});

test("a player whom the host sits out loses their turns until they say that they are back", async () => {
  const { sam, alex } = await samAndAlex(party);
  await startAndDeal(sam, "No clock");
  await useToolsInMenu(sam, "Alex", "Sit out");
  await Promise.all([sees(scores(sam), "watching"), sees(alex, "The host has sat you out.")]);
  await seesHeading(alex, "Sam is choosing");
  await tap(alex, "I'm back");
  await expect.poll(() => scores(sam).textContent()).not.toContain("watching");
});

test("anyone can rename themselves, or just watch", async () => {
  const { sam, alex } = await samAndAlex(party);
  const rename = async (name) => {
    await alex.getByLabel("New name").fill(name);
    await tap(alex, "Save");
  };
  await useTools(alex, "Alex", "Change name");
  await rename(" ");
  await sees(alex.getByRole("status"), "can see");
  await rename("Alexandra");
  await expect.poll(() => memberNames(sam)).toEqual(["Sam", "Alexandra"]);

  await alex.getByRole("dialog").waitFor({ state: "detached" });
  await useTools(alex, "Alexandra", "Just watch");
  await sees(members(sam), "watching");
  await startAndDeal(sam);
  await sees(alex, "You are just watching");
  expect(await scores(sam).locator("bdi").allTextContents()).toEqual(["Sam"]);
});

test("one piece of news does not cut another short, and a knock reaches a host who has a panel open", async () => {
  const sam = await party.clients.host("match-maker", "Sam");
  const { code } = sam.room;
  const alex = await joinRoom(await party.device(), code, "Alex");
  const { id } = await sam.until(({ room }) => room.members[1]);
  await sam.do({ type: "rename", member: id, name: "Al" });
  await sam.do({ type: "make-host", member: id });
  await sees(alex, /The host changed your name to Al\. +You are the host now\./);

  await tap(await openMenu(alex), "Lock the room");
  await sam.until(({ room }) => room.locked);
  const kim = await party.clients.connect(code);
  await kim.ask({ type: "join", token: newToken(), name: "Kim", knock: true });
  await tap(alex.getByRole("dialog"), "Let in");
  await kim.until(({ you }) => you);
});

test("a phone whose seat was given away while it was closed is told so", async () => {
  const sam = await party.clients.host("match-maker", "Sam");
  const { code } = sam.room;
  const alex = await joinRoom(await party.device(), code, "Alex");
  await alex.goto("about:blank");
  const { id } = await sam.until(({ room }) => room.members.find(({ present }) => !present));
  const spare = await party.clients.join(code, "Alex");
  await spare.do({ type: "claim", member: id });
  await sam.do({ type: "give-seat", member: id, to: spare.you });
  await alex.goBack();
  await sees(alex, "the seat of Alex went to another device. You have joined as Alex 2.");
});

test("hiding the code is a setting of one screen", async () => {
  const { sam, alex, code } = await samAndAlex(party);
  await tap(sam, "Hide code");
  await sam.reload();
  await button(sam, "Show code").waitFor();
  expect(await sam.locator("body").innerText()).not.toContain(code);
  await sees(alex, code);
});

test("a TV has no control in a game until the remote is picked up, and then can hide the code", async () => {
  const { sam, code } = await samAndAlex(party);
  await startAndDeal(sam, "No clock");
  const tv = await watchRoom(await party.device(TV), code);
  await scores(tv).waitFor();
  expect(await tv.getByRole("button").count()).toBe(0);
  await tv.keyboard.press("ArrowDown");
  await tv.keyboard.press("Enter");
  await expect.poll(() => tv.locator("body").innerText()).not.toContain(code);
});

test("a dialog holds the focus, and gives it back when it closes", async () => {
  const page = await party.device();
  await hostRoom(page, "Sam");
  await page.keyboard.press("Tab");
  await button(page, "Room and players").press("Enter");
  await page.getByRole("dialog").waitFor();
  for (const key of [...Array(8).fill("Shift+Tab"), ...Array(8).fill("Tab")]) {
    await page.keyboard.press(key);
    expect(await page.getByRole("dialog").locator(":focus").count()).toBe(1);
  }
  await page.keyboard.press("Escape");
  await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe("Room and players");
});

test("the room changes game without anyone rejoining, and a game's code is fetched only when it is chosen", async () => {
  const { sam, alex } = await samAndAlex(party);
  const fetchedMatchstix = () =>
    alex.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => /matchstix.*\.js$/.test(name)));
  await tap(sam, "Start");
  await tap(sam, "Change game or bots");
  await sees(alex, "Sam will start");
  expect(await fetchedMatchstix()).toBe(false);

  await choose(sam, "Matchstix");
  await seesHeading(alex, "Matchstix");
  await startAndDeal(sam);
  await scores(alex).waitFor();
  expect(await fetchedMatchstix()).toBe(true);
});
