import { expect, test } from "vitest";
import { newToken } from "../support/client.ts";
import {
  button,
  enterName,
  hostRoom,
  joinRoom,
  memberNames,
  openMenu,
  sees,
  seesHeading,
  tap,
  useTools,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

async function lockedRoom(...names) {
  const sam = await party.device();
  const code = await hostRoom(sam, "Sam");
  const others = await Promise.all(names.map((name) => party.clients.join(code, name)));
  await tap(await openMenu(sam), "Lock the room");
  await tap(sam, "Close");
  await sees(sam, "Room locked");
  return { sam, code, others };
}

async function knock(code, name) {
  const page = await party.device();
  await page.goto(`/join/${code}`);
  await page.getByLabel("Your name").fill(name);
  await tap(page, "Knock");
  await seesHeading(page, "You have knocked");
  return page;
}

test("one tap lets a new phone in to its old seat, and someone who was removed back in", async () => {
  const { sam, code, others } = await lockedRoom("Leo");
  others[0].socket.close();
  await party.server.wind(code, 10_000);
  const leo = await knock(code, "leo");
  await tap(sam, "Give the seat");
  await sees(leo, "Sam will start");
  expect(await memberNames(sam)).toEqual(["Sam", "Leo"]);

  await useTools(sam, "Leo", "Remove", "Yes, remove");
  await seesHeading(leo, "The host removed you");
  await leo.reload();
  await tap(leo, "Knock");
  await sees(sam, "Leo was removed, and is knocking.");
  await tap(sam, "Let in");
  await sees(leo, "Sam will start");
});

test("a TV knocks once and then comes back by itself, until the host sends it away", async () => {
  const { sam, code } = await lockedRoom();
  const tv = await party.device(TV);
  await tv.goto(`/watch/${code}`);
  await seesHeading(tv, "This room is locked");
  for (const key of ["Enter", "Enter"]) await tv.keyboard.press(key, { delay: 400 });
  await tap(sam, "Let in");
  await sees(tv, "Sam will start");
  await tv.reload();
  await sees(tv, "Sam will start");

  const menu = await openMenu(sam);
  await sees(menu, "1 screen is watching");
  for (const name of ["Room settings", "Send away"]) await tap(menu, name);
  await seesHeading(tv, "The host sent the watchers away");
  await tv.reload();
  await seesHeading(tv, "This room is locked");
});

test("a class of thirty that knocks at once is let in together, and unlocking lets in whoever is waiting", async () => {
  const { sam, code } = await lockedRoom();
  for (let pupil = 1; pupil <= 30; pupil++) {
    (await party.clients.connect(code)).send({ type: "join", token: newToken(), name: `P${pupil}`, knock: true });
  }
  await tap(sam, "See who");
  await tap(sam, "Let 30 in");
  await sees(sam, "Players · 31");

  const late = await knock(code, "Kim");
  await tap(await openMenu(sam), "Unlock the room");
  await sees(late, "Sam will start");
});

test("someone whose only device has died gets back into their locked room by name, and that device can take it back", async () => {
  const sam = await party.clients.host("match-maker", "Sam");
  const { code } = sam.room;
  await sam.do({ type: "lock", locked: true });
  sam.socket.close();
  const spare = await knock(code, "Samuel");
  await party.server.wind(code, 120_000);
  await tap(spare, "Change name");
  await enterName(spare, "Sam");
  await button(spare, "Start").waitFor();

  await party.clients.join(code, "Sam", sam.token);
  await sees(spare, "The device that had this seat before is back");
});

test("a stand-in sees only what they may do, and leaves without ending the game", async () => {
  const sam = await party.clients.host("match-maker", "Sam");
  const { code } = sam.room;
  const alex = await joinRoom(await party.device(), code, "Alex");
  const kim = await party.clients.join(code, "Kim");
  await sam.do({ type: "start" });
  await sam.do({ type: "deal", options: { level: "easy", clock: "off" } });
  sam.socket.close();
  await party.server.wind(code, 20_000);
  await sees(alex, "You are standing in as host.");

  const rows = (await openMenu(alex)).getByRole("listitem");
  await rows.first().waitFor();
  expect(await rows.locator("small").allTextContents()).toEqual(["host, away", "you, standing in", ""]);
  await useTools(alex, "Kim");
  const tools = alex.getByRole("dialog", { name: "Kim" }).locator(".button");
  await expect.poll(() => tools.allTextContents()).toEqual(["Change name", "Make host"]);
  await alex.keyboard.press("Escape");
  await tap(alex, "Close");
  await tap(alex, "Leave");
  await sees(alex, "Your turns will be skipped");
  await tap(alex.getByRole("dialog"), "Leave");
  await kim.until(({ room }) => room.host === kim.you);
  expect(kim.room.phase).toBe("playing");
});
