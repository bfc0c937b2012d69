// Other languages' keyboards, and browser features that are there but refuse.
import { expect, test } from "vitest";
import {
  button,
  enterName,
  joinRoom,
  memberNames,
  scores,
  sees,
  seesHeading,
  tap,
  useToolsInMenu,
} from "./support/pages.ts";
import { TV, useParty } from "./support/party.ts";

const party = useParty();

test("while a name is being composed, Escape, Enter and news from the room leave it alone", async () => {
  const host = await party.clients.host();
  const page = await joinRoom(await party.device(), host.room.code, "Sam");
  const input = await page.context().newCDPSession(page);
  const compose = (text) =>
    input.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
  const menu = await useToolsInMenu(page, "Sam", "Change name");
  await page.getByLabel("New name").fill("");

  await compose("さ");
  await host.do({ type: "rename", name: "Kim" });
  await sees(menu, "Kim");
  await compose("さむ");
  for (const key of ["Enter", "Escape"]) await page.keyboard.press(key);
  await input.send("Input.insertText", { text: "サム" });
  expect(await page.getByLabel("New name").inputValue()).toBe("サム");
  await page.keyboard.press("Enter");
  await expect.poll(() => memberNames(menu)).toEqual(["Kim", "サム"]);
  expect(JSON.stringify(host.messages)).not.toContain("さむ");
});

test("the code pad takes arrows after a click on the background, and a Russian keyboard's keys", async () => {
  const { code } = (await party.clients.host()).room;
  const tv = await party.device(TV);
  await tv.goto("/watch");
  await tv.locator("button:focus").waitFor();
  await tv.mouse.click(2, 2);
  for (const key of ["ArrowRight", "Enter"]) await tv.keyboard.press(key);
  expect(await tv.getByLabel("Room code").inputValue()).toBe("B");
  await tap(tv, "Delete");

  await tv.mouse.click(2, 2);
  const input = await tv.context().newCDPSession(tv);
  for (const letter of code) {
    const key = "фисвуапршолдьтщзйкыегмцчня"[letter.charCodeAt(0) - 65];
    await input.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key, code: `Key${letter}` });
  }
  expect(await tv.getByLabel("Room code").inputValue()).toBe(code);
  await tv.keyboard.press("Enter");
  await sees(tv, "Host will start");
});

test("where sharing, copying, buzzing, sound and history all throw, one can still invite, play and leave", async () => {
  const host = await party.clients.host();
  const page = await party.device({ sound: true });
  await page.addInitScript(() => {
    window.refused = new Set();
    const features = [
      [navigator, "share", "vibrate"],
      [navigator.clipboard, "writeText"],
      [document, "execCommand"],
      [AudioContext.prototype, "createOscillator"],
      [history, "pushState", "replaceState"],
    ];
    for (const [owner, ...names] of features) {
      for (const name of names) {
        owner[name] = () => {
          refused.add(name);
          throw new DOMException("Refused", "SecurityError");
        };
      }
    }
  });
  await page.goto(`/join/${host.room.code}`);
  await enterName(page, "Sam");
  await tap(page, "Share");
  expect(await page.getByLabel("Copy this").inputValue()).toMatch(`/join/${host.room.code}`);

  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy", clock: "off" } });
  await host.do({ type: "sit-out", member: host.you, out: true });
  await seesHeading(page, "Your turn");
  await expect.poll(() => page.evaluate(() => refused.size)).toBe(7);
  await tap(page, "Leave");
  await tap(page.getByRole("dialog"), "Leave");
  await sees(page, "Watch on a TV");
});

test("a panel whose code cannot be fetched says so, and does not reload a running game", async () => {
  const host = await party.clients.host("matchstix");
  const page = await joinRoom(await party.device(), host.room.code, "Sam");
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { version: "standard", rounds: 1 } });
  await button(page, "Take a quick lesson").waitFor();
  await page.route("/assets/*.js", (request) => request.abort());
  await tap(page, "Take a quick lesson");
  await sees(page, "Reload the page to get it");
  await scores(page).waitFor();
  expect(await page.evaluate(() => performance.navigation.type)).toBe(0);
});
