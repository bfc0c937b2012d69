import { env } from "cloudflare:workers";
import { expect, test } from "vitest";
import app from "../../src/edge/worker.ts";
import { CLOSE, KNOCK_AGAIN } from "../../src/protocol/close-codes.ts";
import { newToken } from "../support/client.ts";
import { faceNumbered, PLAIN_JPEG, photoDeck } from "../support/photos.ts";
import { connect, editRoom, fireAlarm, host, join, newAddress, ORIGIN, request, storedRows, watch } from "./support.ts";

const post = (code, type, fields, headers = {}) =>
  request(`/api/rooms/${code}/${type}`, { method: "POST", headers, body: JSON.stringify(fields) });
const statusOf = async (code, fields) => (await post(code, "get-artwork", fields)).status;
const passOf = (watcher) => watcher.messages.findLast(({ pass }) => pass).pass;

async function roomWithPhotos() {
  const ann = await host();
  const { code } = ann.room;
  const [ben, tv] = [await join(code, "Ben"), await watch(code)];
  const closed = new Promise((resolve) => tv.socket.addEventListener("close", resolve));
  expect((await post(code, "set-deck", { token: ann.token, ...photoDeck(3) })).status).toBe(200);
  return { code, ann, ben, tv, closed };
}

async function knockOn(code, hello) {
  const client = await connect(code);
  expect(await client.ask({ ...hello, knock: true })).toMatchObject({ code: "knocked" });
  return client;
}

test("a member gets every photo in one answer that no cache keeps and no browser shows, or only those that it lacks", async () => {
  const { code, ben } = await roomWithPhotos();
  const response = await post(code, "get-artwork", { token: ben.token });
  expect(Object.fromEntries(response.headers)).toMatchObject({
    "cache-control": "private, no-store",
    "content-type": "application/json",
    "x-content-type-options": "nosniff",
  });
  expect((await response.json()).artwork).toEqual(photoDeck(3).artwork);
  const rest = await post(code, "get-artwork", { token: ben.token, have: [0, 2].map(faceNumbered) });
  expect(Object.keys((await rest.json()).artwork)).toEqual([faceNumbered(1)]);
  expect((await request(`/api/rooms/${code}/get-artwork?token=${ben.token}`)).status).toBe(404);
});

test("a stranger with the code, someone at the door and someone who was removed get none", async () => {
  const { code, ann, ben } = await roomWithPhotos();
  const token = newToken();
  await knockOn(code, { type: "join", token, name: "Eve" });
  await ann.do({ type: "remove", member: ben.you });
  for (const fields of [{}, { token: "" }, { pass: "" }, { token }, { token: ben.token }, null])
    expect(await statusOf(code, fields)).toBe(403);
});

test("a screen that was watching has to knock, and has photos from when it is let in until it is sent away", async () => {
  const { code, ann, tv, closed } = await roomWithPhotos();
  expect(await closed).toMatchObject({ code: 4001, reason: KNOCK_AGAIN });
  expect(await statusOf(code, { pass: passOf(tv) })).toBe(403);

  const again = await knockOn(code, { type: "watch", pass: passOf(tv) });
  const doorman = await (await connect(code)).do({ type: "join", token: ann.token, name: "Host", features: ["door"] });
  const { knocks } = await doorman.until(() => doorman.messages.findLast(({ knocks }) => knocks?.[0]));
  await ann.do({ type: "admit", knock: knocks[0].id });
  await again.until(() => again.room);
  const pass = passOf(again);
  expect(await statusOf(code, { pass })).toBe(200);
  expect((await post(code, "set-deck", { pass, deck: null })).status).toBe(403);
  await ann.do({ type: "dismiss-watchers" });
  expect(await statusOf(code, { pass })).toBe(403);
});

test("a photo with metadata is refused, whatever sends it, and nothing of its deck is stored", async () => {
  const { token, room } = await host();
  const { deck, artwork } = photoDeck(3);
  artwork[faceNumbered(2)].jpeg = btoa(`\xff\xd8\xff\xe1\0\x0cExif\0\0home${PLAIN_JPEG.slice(2)}`);
  const response = await post(room.code, "set-deck", { token, deck, artwork });
  expect([response.status, (await response.json()).reason]).toEqual([400, "bad-photo"]);
  expect(Object.keys(await storedRows(room.code))).toEqual(["room"]);
});

test("an upload past the limit for a request, or for its address, is refused, and photos can still be fetched", async () => {
  const { code, ann } = await roomWithPhotos();
  const from = { "CF-Connecting-IP": newAddress() };
  const send = (bytes) => post(code, "set-deck", { token: ann.token, ...photoDeck(3), spare: "x".repeat(bytes) }, from);
  expect((await send(3_500_000)).status).toBe(413);
  // The limiter counts by the clock's minute, which may turn between two of these.
  const statuses = [];
  while (statuses.length < 3) statuses.push((await send(3_000_000)).status);
  expect([statuses[0], statuses.includes(429)]).toEqual([200, true]);
  expect((await post(code, "get-artwork", { token: ann.token }, from)).status).toBe(200);
});

test("the alarm deletes photos when their day is up, and leaves the room", async () => {
  const { code } = await roomWithPhotos();
  expect(Object.keys(await storedRows(code))).toHaveLength(6);
  await editRoom(code, (room) => (room.photos.until = Date.now()));
  await fireAlarm(code);
  expect(Object.keys(await storedRows(code))).toEqual(["room"]);
});

test("a site that has turned photos off takes none", async () => {
  const { token, room } = await host();
  const init = { method: "POST", body: JSON.stringify({ token, ...photoDeck(3) }) };
  const response = await app.request(`${ORIGIN}/api/rooms/${room.code}/set-deck`, init, { ...env, PHOTOS: "off" });
  expect([response.status, (await response.json()).reason]).toEqual([403, "photos-off"]);
  const site = await app.request(`${ORIGIN}/api/site`, {}, { ...env, PHOTOS: "off" });
  expect((await site.json()).photosOff).toBe(true);
});

test("the site's owner deletes a room with their secret, and nobody does with another, a short one or none", async () => {
  const { code, ben } = await roomWithPhotos();
  const secret = "a-secret-of-the-site";
  async function remove(OWNER_SECRET, given) {
    const init = { method: "DELETE", headers: { Authorization: `Bearer ${given}` } };
    return (await app.request(`${ORIGIN}/api/rooms/${code}`, init, { ...env, OWNER_SECRET })).status;
  }
  expect([await remove(secret, "another"), await remove("short", "short"), await remove(undefined, "")]).toEqual([
    403, 403, 403,
  ]);
  expect(await statusOf(code, { token: ben.token })).toBe(200);

  const closed = new Promise((resolve) => ben.socket.addEventListener("close", resolve));
  expect(await remove(secret, secret)).toBe(204);
  expect([(await closed).code, await storedRows(code)]).toEqual([CLOSE.noSuchRoom, {}]);
  expect([await statusOf(code, { token: ben.token }), await remove(secret, secret)]).toEqual([404, 404]);
});
