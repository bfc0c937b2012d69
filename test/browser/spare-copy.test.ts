import { randomBytes } from "node:crypto";
import { gunzipSync, gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { dayOf } from "../../web/ui/calendar.ts";
import { button, enterName, sees, tap } from "./support/pages.ts";
import { PHONE, useParty } from "./support/party.ts";

const party = useParty();

const PATH = "/api/spare-copy";
const isSpareCopy = (request) => request.url().endsWith(PATH);

async function make(page, title) {
  await page.goto("/deck");
  await page.getByLabel("Your list").fill(`${title}\ndog - perro\ncat - gato\nbird - pájaro`);
  await tap(page, "Save");
  await sees(page, "kept on this device");
}

/** The copy's JSON, as the server gives it to this browser. */
async function copyOf(page) {
  const bytes = await (await page.request.get(PATH)).body();
  return JSON.parse(gunzipSync(bytes).toString());
}

const titlesIn = ({ parts }) => Object.values(parts.decks).flatMap(({ deck }) => deck?.title ?? []);
const expectCopyToHold = (page, titles) => expect.poll(async () => titlesIn(await copyOf(page)).sort()).toEqual(titles);

async function replaceCopy(page, content) {
  const headers = { "If-Match": (await page.request.get(PATH)).headers().etag };
  expect((await page.request.put(PATH, { headers, data: gzipSync(JSON.stringify(content)) })).status()).toBe(204);
}

/** As Safari does: all that a script stored goes, and the server's cookie stays. */
async function clearStorage(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Storage.clearDataForOrigin", {
    origin: party.server.url,
    storageTypes: "local_storage,indexeddb",
  });
}

async function deviceWithCopy() {
  const page = await party.device();
  await make(page, "Pets");
  await tap(page, "Keep a spare copy");
  await sees(page, "Your spare copy is kept");
  return page;
}

test("nothing is sent before a yes, and after it a streak and decks outlast the storage, until the copy is deleted", async () => {
  const page = await party.device({ ...PHONE, locale: "en" });
  const asked = [];
  page.on("request", (request) => isSpareCopy(request) && asked.push(request.method()));
  await page.exposeFunction("notePersist", () => asked.push("persist"));
  await page.addInitScript(() => (navigator.storage.persist = () => notePersist()));
  await page.goto("/notices.txt");
  await page.evaluate((today) => {
    const diary = { scores: { [today]: { slips: 3, hints: 0 } }, progress: {} };
    for (const [key, value] of Object.entries({ "diary:matchstix": diary, name: "Zoë" }))
      localStorage.setItem(`matchbox:${key}`, JSON.stringify({ version: 1, value }));
  }, dayOf(new Date()));
  await make(page, "Pets");
  await button(page, "Keep a spare copy").scrollIntoViewIfNeeded();
  await page.waitForFunction(() => localStorage.getItem("matchbox:spare-copy"));
  await page.goto("/move");
  await sees(page, "1 deck");
  await page.goto("/daily/matchstix");
  await button(page, "Spare copy").waitFor();
  expect(await button(page, "Keep a spare copy").count()).toBe(0);
  await tap(page, "Spare copy");
  await button(page, "Keep a spare copy").waitFor();
  expect([asked, await page.context().cookies()]).toEqual([[], []]);

  await page.context().setOffline(true);
  await tap(page, "Keep a spare copy");
  await sees(page, "as soon as the server can be reached");
  await page.context().setOffline(false);
  await make(page, "Sums");
  expect(await button(page, "Keep a spare copy").count()).toBe(0);
  await expectCopyToHold(page, ["Pets", "Sums"]);
  await tap(page, "Delete");
  await expectCopyToHold(page, ["Pets"]);
  expect(JSON.stringify(await copyOf(page))).not.toContain("Zoë");
  expect(await page.evaluate(() => document.cookie)).toBe("");

  await page.goto("/notices.txt");
  await clearStorage(page);
  await page.goto("/");
  await page.getByRole("link", { name: "1 day in a row" }).waitFor();
  await tap(page, "Rules, privacy and more");
  await page.getByRole("link", { name: "Move to another device" }).click();
  await sees(page, "1 deck");
  await tap(page, "Delete the spare copy");
  await sees(page, "Your spare copy is deleted");
  expect(await page.context().cookies()).toEqual([]);
  expect(asked.splice(0).filter((what) => what === "persist")).toEqual(["persist"]);
  await make(page, "Later");
  expect([asked, await button(page, "Keep a spare copy").count()]).toEqual([[], 0]);
});

test("an emptied device asks for its copy only once an invite has seated it", async () => {
  const page = await deviceWithCopy();
  await page.goto("/notices.txt");
  await clearStorage(page);
  const events = [];
  page.on("request", (request) => /spare-copy/.test(request.url()) && events.push("copy"));
  page.on("websocket", (socket) => socket.once("framereceived", () => events.push("seated")));
  await page.goto(`/join/${(await party.clients.host()).room.code}`);
  await enterName(page, "Sam");
  await sees(page, "Your things are back");
  expect(events[0]).toBe("seated");
});

test("neither a late write, nor a tab that was emptied while open, takes anything out of the copy", async () => {
  const page = await deviceWithCopy();
  const held = Promise.withResolvers();
  const isWrite = (route) => route.request().method() === "PUT";
  await page.route(`**${PATH}`, (route) => (isWrite(route) ? held.resolve(route) : route.continue()));
  await tap(page, "All decks");
  await clearStorage(page);
  await page.getByLabel("Your list").fill("Sums\n1 + 1 = 2\n2 + 2 = 4\n3 + 3 = 6");
  await tap(page, "Save");
  // This page came before the cookie, and all else that said yes is gone.
  // The shelf may have put the question already, and then the deck has only a link to it.
  await button(page, /spare copy$/i).waitFor();
  if (await button(page, "Spare copy").isVisible()) await tap(page, "Spare copy");
  await tap(page, "Keep a spare copy");
  const late = await held.promise;

  const other = await page.context().newPage();
  await make(other, "Verbs");
  await expectCopyToHold(page, ["Pets", "Sums", "Verbs"]);
  const [answer] = await Promise.all([page.waitForResponse(`**${PATH}`), late.continue()]);
  expect(answer.status()).toBe(412);
  await expectCopyToHold(page, ["Pets", "Sums", "Verbs"]);
});

test("a device whose database is blocked leaves the copy's decks alone, and one with no cookie is asked again", async () => {
  const page = await deviceWithCopy();
  await page.goto("/notices.txt");
  await clearStorage(page);
  const blocked = await page.context().newPage();
  await blocked.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
    const best = { count: 1, milliseconds: 1, endedAt: 1 };
    localStorage.setItem("matchbox:best:matchstix:solitary", JSON.stringify({ version: 1, value: best }));
  });
  await blocked.goto("/move");
  await sees(blocked, "Your spare copy is not up to date");
  const copy = await copyOf(page);
  expect([titlesIn(copy), Object.keys(copy.parts.bests)]).toEqual([["Pets"], ["matchstix:solitary"]]);
  await blocked.close();

  await page.goto("/deck");
  await sees(page, "Your things are back");
  await page.context().clearCookies();
  await page.reload();
  await button(page, "Keep a spare copy").waitFor();
  expect(await page.context().cookies()).toEqual([]);
});

test("a stale tab passes on a part that it does not know, and leaves a later version's copy alone", async () => {
  const page = await deviceWithCopy();
  const copy = await copyOf(page);
  await replaceCopy(page, { ...copy, parts: { ...copy.parts, later: [1] } });
  await make(page, "Sums");
  await expectCopyToHold(page, ["Pets", "Sums"]);
  expect((await copyOf(page)).parts.later).toEqual([1]);

  const later = { ...copy, version: copy.version + 1 };
  await replaceCopy(page, later);
  await make(page, "Verbs");
  await page.goto("/move");
  await sees(page, "Your spare copy is not up to date");
  expect(await copyOf(page)).toEqual(later);
});

test("what outgrows the copy is left out and said, largest first, and an open Move page follows", async () => {
  const page = await deviceWithCopy();
  await page.goto("/move");
  await button(page, "Send a link").waitFor();

  const face = () => randomBytes(30).toString("base64");
  const decks = Array.from({ length: 200 }, () => ({
    title: "Large",
    pairs: Array.from({ length: 100 }, () => [face(), face()]),
  }));
  const buffer = Buffer.from(JSON.stringify({ matchbox: "move", version: 1, parts: { decks } }));
  const other = await page.context().newPage();
  await other.goto("/move");
  await other.getByLabel("Open a file").setInputFiles({ name: "move.json", mimeType: "", buffer });
  await tap(other, "Add");
  await sees(page, "201 decks");
  await sees(page, "more than a link can carry");
  await sees(page, "Your largest decks do not fit");
  const titles = titlesIn(await copyOf(page));
  expect(titles).toContain("Pets");
  expect(titles.length).toBeGreaterThan(140);
});
