import { expect, test } from "vitest";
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
  await useTools(sam, "Alex", "Make host");
  await tap(alex, "Start");
  await sees(sam, "Alex is choosing how to play");
});

test("a player whom the host sits out loses their turns until they say that they are back", async () => {
  const { sam, alex } = await samAndAlex(party);
  await startAndDeal(sam, "No clock");
  await useToolsInMenu(sam, "Alex", "Sit out");
  await sees(scores(sam), "watching");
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
