import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, onTestFinished, test } from "vitest";
import { startProxy } from "../support/proxy.ts";
import { setHidden } from "./support/device.ts";
import { button, choose, enterName, hostRoom, joinRoom, openSettings, places, sees, tap } from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty({ ownServer: true });

const DAY = 86_400_000;
const LAPTOP = { viewport: { width: 1280, height: 720 } };
const WORDS = { dog: "perro", cat: "gato", horse: "caballo", cow: "vaca", bird: "pájaro", fish: "pez" };

const openCards = (page, column) => page.getByRole("group", { name: column }).locator("[aria-disabled=false]");
const pick = (page, text) => button(page, text).and(page.locator("[aria-disabled=false]")).click();

async function questionsOn(page) {
  await openCards(page, "Questions").first().waitFor();
  return openCards(page, "Questions").locator(".visually-hidden").allTextContents();
}

async function win(page, pairs) {
  for (let won = 0; won < pairs; won++) {
    const [question] = await questionsOn(page);
    for (const text of [question, WORDS[question]]) await pick(page, text);
    await button(page, question).waitFor({ state: "detached" });
  }
}

async function downloaded(page, label) {
  const [download] = await Promise.all([page.waitForEvent("download"), tap(page, label)]);
  return download.path();
}

test("a lesson is played on three days, across a killed server, and its report is read on another device", async () => {
  const teacher = await party.device();
  await teacher.goto("/deck");
  await teacher.getByLabel("Your list").fill(
    Object.entries(WORDS)
      .map((pair) => pair.join("\t"))
      .join("\n"),
  );
  await tap(teacher, "Host");
  await enterName(teacher, "Ms Diaz");
  const code = teacher.url().split("/").pop();
  await tap(teacher, "Start");
  await choose(teacher, "Any time");
  await tap(teacher, "Deal");
  await teacher.waitForURL(/\/join\/\w{5}-\w{3}$/);
  const longCode = teacher.url().split("/").pop();
  await sees(teacher, longCode);
  await button(teacher, "Report").waitFor();
  await teacher.getByRole("link", { name: "Move to another device" }).click();
  const moved = await downloaded(teacher, "Save a file");
  const key = { name: "matchbox.json", mimeType: "application/json", buffer: readFileSync(moved) };
  await teacher.close();

  async function beginAfter(days, name) {
    await party.server.wind(code, days * DAY);
    const page = await joinRoom(await party.device(), longCode, name);
    await tap(page, "Begin");
    return page;
  }

  // A server forgets how far its clocks were wound, so it is killed on the first day.
  const ben = await beginAfter(0, "Ben");
  await win(ben, 2);
  await party.server.kill();
  await sees(ben, "You are offline");
  expect(await ben.getByRole("group", { name: "Questions" }).isVisible()).toBe(false);
  await party.server.start();
  await tap(ben, "Carry on");
  await win(ben, 4);
  await sees(ben, "Done!");
  await ben.close();

  const ana = await beginAfter(1, "=1+1");
  const [asked, other] = await questionsOn(ana);
  for (const text of [asked, WORDS[other]]) await pick(ana, text);
  await ana.locator("[data-outcome=miss]").waitFor();
  await win(ana, 6);
  await sees(ana, "Done!");
  await ana.close();
  expect((await fetch(`${party.server.url}/api/rooms/${code}`)).status).toBe(404);

  const cy = await beginAfter(2, "Cy");
  await win(cy, 1);
  await setHidden(cy, true);
  await button(cy, "Carry on").waitFor();
  expect(await cy.content()).not.toMatch(new RegExp(`>(${Object.values(WORDS).join("|")})<`));
  await cy.close();
  // Cy comes back on another phone, and asks for the line while the teacher is away.
  const cysOther = await joinRoom(await party.device(), longCode, "Cy");
  await tap(cysOther, "Yes, ask the host");
  await sees(cysOther, "The host can answer later");

  const laptop = await party.device(LAPTOP);
  await laptop.goto("/move");
  await laptop.locator("[type=file]").setInputFiles(key);
  await tap(laptop, "Add");
  await sees(laptop, "Go to the home page");
  // The report that came with the file was made before anyone had played.
  await laptop.goto("/reports");
  await laptop.getByRole("list", { name: "Reports" }).getByRole("link").click();
  await sees(laptop, "Finished: 2 of 3");
  await laptop.goto("/");
  await laptop.getByRole("list", { name: "Your games and rooms" }).getByRole("button").click();
  await tap(laptop, "Give the seat");
  await sees(cysOther, "1 of 6");

  await tap(laptop, "Report");
  await sees(laptop, "Finished: 2 of 3");
  const rows = Papa.parse(readFileSync(await downloaded(laptop, "Save as CSV"), "utf8")).data;
  const column = (heading) => rows.slice(1, 4).map((row) => row[rows[0].indexOf(heading)]);
  expect(["Name", "Progress", "Misses", "Mistakes"].map(column)).toEqual([
    ["'=1+1", "Ben", "Cy"],
    ["6", "6", "1"],
    ["1", "0", "0"],
    [`${asked} ≠ ${WORDS[other]}`, "", ""],
  ]);
  await tap(laptop, "Close");

  await tap(laptop, "Change when it closes");
  await tap(laptop, "Close it now");
  await expect.poll(() => places(cysOther).count()).toBe(2);
  await sees(cysOther, /^Closed /);
  await tap(await openSettings(laptop), "Delete this room");
  await tap(laptop.getByRole("dialog", { name: "Delete this room" }), "Delete this room");
  await sees(cysOther, "No such room");
  await sees(laptop, "More ways to play");
  expect(await laptop.getByRole("list", { name: "Your games and rooms" }).count()).toBe(0);

  await laptop.goto("/deck");
  await laptop.getByRole("region", { name: "Your decks" }).getByText("My deck").click();
  await laptop.getByRole("region", { name: "Reports" }).getByRole("link").click();
  await laptop.getByRole("rowheader", { name: "=1+1" }).waitFor();
});

test("a board's clock stops when its player goes and another tab stays, and a silent network hides the board", async () => {
  const host = await party.clients.host();
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny" }, mode: "anytime", closesAt: Date.now() + DAY });
  const network = await startProxy(party.server.port);
  onTestFinished(network.stop);
  const page = await party.device({ baseURL: network.url });
  await page.clock.install();
  await joinRoom(page, host.room.code, "Ben");
  const { token } = await page.evaluate(() => JSON.parse(localStorage["matchbox:identities"]).value[0]);
  const otherTab = await party.clients.join(host.room.code, "Ben", token);

  await tap(page, "Begin");
  await page.locator("[data-board]").waitFor();
  await tap(page, "Leave");
  await otherTab.until(({ board }) => board?.status === "paused");

  await page.getByRole("list", { name: "Your games and rooms" }).getByRole("button").click();
  await tap(page, "Carry on");
  await page.locator("[data-board]").waitFor();
  network.swallow();
  await page.clock.runFor(4000);
  expect(await page.locator("[data-board]").isVisible()).toBe(false);
});

test("a kept room opens weeks later from the home page, and by its long code on a phone and a TV", async () => {
  const sam = await party.device();
  const code = await hostRoom(sam, "Sam");
  await tap(await openSettings(sam), "Keep this room");
  await tap(sam.getByRole("dialog", { name: "Keep this room" }), "Keep this room");
  await sam.waitForURL(/-\w{3}$/);
  await tap(sam.getByRole("dialog", { name: "Spare copy" }), "No thanks");
  const letters = sam.url().slice(-9).replace("-", "");
  await sam.goto("/");
  await party.server.wind(code, 21 * DAY);

  await sam.getByRole("list", { name: "Your games and rooms" }).getByRole("button").click();
  await button(sam, "Start").waitFor();
  const alex = await party.device();
  await alex.goto("/");
  await alex.getByLabel("Room code").fill(letters.toLowerCase());
  await tap(alex, "Join");
  await enterName(alex, "Alex");
  const tv = await party.device(LAPTOP);
  await tv.goto("/watch");
  const lookedUp = tv.waitForResponse(`**/api/rooms/${code}`);
  for (const key of code) await tap(tv, key);
  await lookedUp;
  expect(await tv.locator(":focus").textContent()).toBe(code.at(-1));
  for (const key of [...letters.slice(code.length), "Watch"]) await tap(tv, key);
  for (const page of [sam, tv]) await sees(page, "Alex");
});
