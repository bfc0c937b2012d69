import sharp from "sharp";
import { expect, test } from "vitest";
import { cameraFile, HOME, lookAt, UPRIGHT } from "../support/camera.ts";
import { photoDeck } from "../support/photos.ts";
import { card, cardLabels, playMatchMaker, tapCard } from "./support/match-maker.ts";
import { button, choose, hostRoom, joinRoom, openMenu, openSettings, sees, tap, watchRoom } from "./support/pages.ts";
import { PHONE, TV, useParty } from "./support/party.ts";

const party = useParty({ brisk: true });

const pick = async (scope, ...files) => scope.locator("[type=file]").setInputFiles(await Promise.all(files));
const small = (number) => cameraFile(number, { width: 800 });
const post = (code, type, fields) =>
  fetch(`${party.server.url}/api/rooms/${code}/${type}`, { method: "POST", body: JSON.stringify(fields) });
const photosOn = (page) =>
  page
    .locator("img[src^='blob:']")
    .evaluateAll((all) => new Set(all.filter((one) => one.naturalWidth).map(({ src }) => src)).size);

/** Each request that the page makes of a room from now on. */
function noteRequests(page) {
  const requests = [];
  page.on("request", (request) => request.method() === "POST" && requests.push(request));
  return requests;
}

test("three phones add large photos, which go without their position, only to those let in, and only for a day", async () => {
  const [mum, dad, kit, tv] = [
    await party.device(),
    await party.device(),
    await party.device(),
    await party.device(TV),
  ];
  const code = await hostRoom(mum, "Mum");
  await Promise.all([joinRoom(dad, code, "Dad"), joinRoom(kit, code, "Kit"), watchRoom(tv, code)]);
  const requests = [mum, dad, kit, tv].map(noteRequests);
  await tap(await openSettings(mum), "Use your photos");
  await mum.getByLabel("Let everyone add photos").click();
  await tap(mum, "Let in");

  const files = await Promise.all([cameraFile(0), cameraFile(1, { sideways: true }), cameraFile(2)]);
  expect([files[1].buffer.includes(HOME), (await sharp(files[1].buffer).metadata()).orientation]).toEqual([true, 6]);
  await pick(mum, files[0]);
  for (const [page, file] of [
    [dad, files[1]],
    [kit, files[2]],
  ]) {
    await tap(page, "Add photos");
    await pick(page, file);
    if (page === kit) {
      await sees(page, "Send to the host");
      await page.reload();
      await sees(page, "Your photos are not sent yet.");
      await tap(page, "Look");
    }
    await tap(page, "Send to the host");
    await sees(page, "Waiting for the host");
  }
  await tap(mum, "Add all");
  expect(await (await requests[3].at(-1).response()).json()).toMatchObject({ artwork: {}, shown: [] });
  await tap(mum, "Use these photos");
  await tap(mum.getByRole("dialog", { name: "Room and players" }).filter({ hasNotText: "Add more" }), "Close");

  const sent = requests.flat().map((request) => request.postDataJSON());
  const photos = sent.flatMap(({ photos = [], artwork = {} }) => [...photos, ...Object.values(artwork)]);
  expect(await Promise.all(photos.map(({ jpeg }) => lookAt(jpeg)))).toEqual(Array(3).fill(UPRIGHT));
  expect((await post(code, "get-artwork", { token: "a-stranger-with-the-code" })).status).toBe(403);

  await tap(mum, "Start");
  await choose(mum, "Tiny");
  await tap(mum, "Deal");
  await Promise.all([mum, dad, kit, tv].map((page) => card(page, "A1").waitFor()));
  const beforeAnyFlip = requests.flat().length;
  const seenOnTv = await tv.evaluateHandle(() => {
    const seen = new Set();
    document.addEventListener("load", ({ target }) => target.naturalWidth === 512 && seen.add(target.src), true);
    return seen;
  });
  await playMatchMaker([mum, dad, kit]);
  expect([await seenOnTv.evaluate((seen) => seen.size), requests.flat().length]).toEqual([3, beforeAnyFlip]);

  await party.server.wind(code, 25 * 3_600_000);
  expect((await post(code, "get-artwork", sent[0])).status).toBe(404);
});

test("a board waits for its photos, and one of our pictures takes the place of a photo that the host takes out", async () => {
  const page = await party.device();
  const code = await hostRoom(page, "Mum");
  const { token } = await page.evaluate(() => history.state.identity);
  const host = await party.clients.join(code, "Mum", token);
  const network = Promise.withResolvers();
  await page.route("**/get-artwork", (route) => network.promise.then(() => route.continue()));
  await post(code, "set-deck", { token, ...photoDeck(6) });
  await host.do({ type: "start" });
  await host.do({ type: "deal", options: { level: "tiny", clock: "off" } });
  await page.locator(".page_loading").waitFor();
  network.resolve();
  await tapCard(page, "A1");
  await expect.poll(async () => (await cardLabels(page))[0]).toMatch(/^A1, photo [1-6]$/);

  await tap(await openMenu(page), "Change the photos");
  await button(page, "Take out").first().click();
  await host.until(({ room }) => room.deck.pairs === 5);
  await tap(page, "Take all photos out of the room");
  await expect.poll(async () => (await cardLabels(page))[0]).toBe(`A1, ${host.game.up[0].picture}`);
  expect(await photosOn(page)).toBe(0);
});

test("with no network, one tablet makes a deck of photos, keeps it through a reload, and passes it round", async () => {
  const page = await party.device({ ...PHONE, viewport: { width: 820, height: 1180 }, serviceWorkers: "allow" });
  await page.goto("/");
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  await page.context().setOffline(true);
  await page.goto("/deck/photos");
  const notAPhoto = { name: "IMG_0042.HEIC", mimeType: "image/heic", buffer: Buffer.from("\0\0\0\x18ftypheic") };
  const half = small(4).then((file) => ({ ...file, buffer: file.buffer.subarray(0, file.buffer.length / 2) }));
  await pick(page, small(0), notAPhoto, half, cameraFile(1, { sideways: true }), small(0), small(2), small(3));
  await sees(page, "This browser cannot open IMG_0042.HEIC.");
  await sees(page, "Part of IMG_0004.jpg is missing.");
  await sees(page, "The same photo was there already");

  await tap(page, "Photo 1");
  await page.locator(".cropper img").waitFor();
  await tap(page, "Turn");
  await page.getByLabel("Who or what is it?").fill("Granny");
  await choose(page, "A word");
  await tap(page, "Done");
  await tap(page, "Photo 3");
  await choose(page, "Another photo");
  await tap(page.getByRole("dialog"), "Photo 4");
  await tap(page, "Done");
  await sees(page, "3 pairs.");
  await expect.poll(async () => (await keptDeck(page))?.pairs.length).toBe(3);
  const { pairs, artwork } = await keptDeck(page);
  expect([pairs[0][1], pairs[1][1], pairs[2][1] in artwork]).toEqual(["Granny", pairs[1][0], true]);
  expect(await Promise.all(pairs.map(([face]) => lookAt(artwork[face].jpeg)))).toEqual([
    { ...UPRIGHT, ground: "left" },
    UPRIGHT,
    UPRIGHT,
  ]);

  await page.reload();
  await tap(page, "Pass and play");
  await page.getByLabel("Player 1").fill("Mum");
  await page.getByLabel("Player 2").fill("Kit");
  await tap(page, "Next");
  await choose(page, "Tiny");
  await tap(page, "Deal");
  await card(page, "A1").waitFor();
  await page.reload();
  await playMatchMaker([page], async () => (await photosOn(page)) > 0);
  expect(await photosOn(page)).toBeGreaterThan(0);
  const stored = await page.evaluate(() => JSON.stringify([localStorage, sessionStorage, history.state]));
  expect(stored).not.toContain(artwork[pairs[1][0]].jpeg.slice(0, 400));
});

function keptDeck(page) {
  return page.evaluate(async () => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("matchbox"));
    const rows = await done(database.transaction("rows").objectStore("rows").getAll());
    database.close();
    return rows.find(({ row }) => row.deck)?.row.deck;
  });
}
