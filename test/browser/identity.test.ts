import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  enterName,
  hostRoom,
  joinRoom,
  memberNames,
  members,
  scores,
  sees,
  startAndDeal,
  summary,
  tap,
} from "./support/pages.ts";
import { useParty } from "./support/party.ts";

const party = useParty();
const SAMPLE = readFileSync(new URL("samples/device-storage-v1.json", import.meta.url), "utf8");

const me = (page) => members(page).filter({ hasText: /you$/ }).locator("bdi").textContent();

function fill(page, stored) {
  return page.addInitScript(({ local = {}, session = {} }) => {
    Object.assign(localStorage, local);
    Object.assign(sessionStorage, session);
  }, stored);
}

test("from an invite link to a seat is one name and one tap, and the next time only the tap", async () => {
  const [first, second] = [await party.clients.host(), await party.clients.host()];
  const page = await party.device();
  await page.goto(`/join/${first.room.code}`);
  await page.locator("input:focus").waitFor();
  await page.keyboard.type("Sam");
  await tap(page, "Join");
  await first.until(({ room }) => room.members[1]?.name === "Sam");
  await members(page).first().waitFor();

  await page.goto(`/join/${second.room.code}`);
  await tap(page, "Join");
  await second.until(({ room }) => room.members[1]?.name === "Sam");
});

test("a duplicated tab is the same player, and closing one changes nothing", async () => {
  const host = await party.clients.host();
  const page = await joinRoom(await party.device(), host.room.code, "Sam");
  // A window that a page opens gets a copy of the tab's storage, as a duplicate does.
  const [twin] = await Promise.all([page.waitForEvent("popup"), page.evaluate(() => void open(location.href))]);
  await sees(twin, "Host will start");
  expect(await memberNames(twin)).toEqual(["Host", "Sam"]);

  await page.close();
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "easy" } });
  await sees(scores(twin), "(you)");
});

test("a new tab offers to continue as Sam, or to join as someone else", async () => {
  const { room } = await party.clients.host();
  const page = await joinRoom(await party.device(), room.code, "Sam");
  const [same, other] = [await page.context().newPage(), await page.context().newPage()];

  await same.goto(`/join/${room.code}`);
  await tap(same, "Continue as Sam");
  expect(await me(same)).toBe("Sam");

  await other.goto(`/join/${room.code}`);
  await tap(other, "Join as someone else");
  await enterName(other, "Sam");
  expect(await me(other)).toBe("Sam 2");

  await page.reload();
  expect(await me(page)).toBe("Sam");
  expect(await memberNames(page)).toEqual(["Host", "Sam", "Sam 2"]);
});

test("a join whose answer is lost leaves no ghost after a reload, and a refused name is not offered again", async () => {
  const host = await party.clients.host();
  const page = await party.device();
  let deaf = false;
  await page.routeWebSocket(/socket/, (socket) =>
    socket.connectToServer().onMessage((text) => deaf || socket.send(text)),
  );
  await page.goto(`/join/${host.room.code}`);
  await enterName(page, "\u200b");
  await page.locator(".problem").waitFor();
  await page.reload();
  await page.getByLabel("Your name").waitFor();

  deaf = true;
  await enterName(page, "Sam");
  await host.until(({ room }) => room.members.length === 2);
  deaf = false;
  await page.reload();
  await expect.poll(() => memberNames(page)).toEqual(["Host", "Sam"]);
});

function blockStorage() {
  for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  }
}

test("with storage blocked the game works, and a reload puts you back in your seat without a question", async () => {
  const page = await party.device();
  await page.addInitScript(blockStorage);
  await hostRoom(page, "Sam");
  await expect(page.evaluate(() => localStorage.setItem("key", "value"))).rejects.toThrow();
  await startAndDeal(page, "No clock");
  await page.reload();
  await tap(page, "A1, face down");
  await sees(page.getByRole("log"), /You flipped A1/);
});

test("what version 1 stored on a device is still understood", async () => {
  const { token } = JSON.parse(JSON.parse(SAMPLE).local["matchbox:identities"]).value[0];
  const { room } = await party.clients.host("match-maker", "Zoë", token);
  const { local, session } = JSON.parse(SAMPLE.replaceAll("BCDFG", room.code));
  const [oldTab, newTab] = [await party.device(), await party.device()];

  await fill(oldTab, { session });
  await oldTab.goto(`/join/${room.code}`);
  await tap(oldTab, "Show code");

  await fill(newTab, { local });
  await newTab.goto(`/join/${room.code}`);
  await tap(newTab, "Continue as Zoë");
  await tap(newTab, "Start");
  await newTab.getByRole("radio", { name: "Hard", checked: true }).waitFor();
  await sees(summary(newTab), "30-second clock");

  await newTab.goto("/");
  await tap(newTab.getByRole("region", { name: "Match Maker" }), "Play alone");
  await tap(newTab, "Deal");
  // Alone, the pile takes the place of the name, which is still the seat's.
  await expect.poll(() => scores(newTab).textContent()).toContain("Zoë");
  await sees(newTab, "17 your best");
});

test("stored values of the wrong shape count as none", async () => {
  const text = '{"version":1,"value":[null,7,{"code":1}]}';
  const spoil = (stored) => Object.fromEntries(Object.keys(stored).map((key) => [key, text]));
  const page = await party.device();
  await fill(page, { local: spoil(JSON.parse(SAMPLE).local) });
  await page.goto("/");
  await tap(page.getByRole("region", { name: "Match Maker" }), "Host");
  expect(await page.getByLabel("Your name").inputValue()).toBe("");
  await enterName(page, "Sam");
  await startAndDeal(page, "Medium");
  await sees(page, "– your best");
});
