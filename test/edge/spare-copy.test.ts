import { listDurableObjectIds, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { expect, onTestFinished, test, vi } from "vitest";
import { RoomObject } from "../../src/edge/room-object.ts";
import { keysFrom } from "../../src/edge/spare-copy/keys.ts";
import app from "../../src/edge/worker.ts";
import { LIMITS } from "../../src/protocol/limits.ts";
import { connect, host, newAddress, ORIGIN, request } from "./support.ts";

const PATH = "/api/spare-copy";
const DAY = 86_400_000;
const cookieIn = (response) => response.headers.get("Set-Cookie").split(";")[0];
const ask = (Cookie, method = "GET", { headers, body } = {}) =>
  request(PATH, { method, body, headers: { Cookie, ...headers } });
const read = async (cookie) => new TextDecoder().decode(await (await ask(cookie)).arrayBuffer());
const tagOf = async (cookie) => (await ask(cookie)).headers.get("ETag");
const write = (cookie, tag, body, headers) => ask(cookie, "PUT", { body, headers: { "If-Match": tag, ...headers } });
const objectOf = async (cookie) => env.SPARES.getByName((await keysFrom(cookie.split("=")[1])).name);
const inCopy = async (cookie, use) => runInDurableObject(await objectOf(cookie), (_, { storage }) => use(storage));

async function copyWith(content) {
  const cookie = cookieIn(await request(PATH, { method: "POST" }));
  expect((await write(cookie, await tagOf(cookie), content)).status).toBe(204);
  return cookie;
}

test("a copy is read only with its own cookie, and a second yes keeps both", async () => {
  const [ann, ben] = [await copyWith("Ann's"), await copyWith("Ben's")];
  expect(cookieIn(await ask(ann, "POST"))).toBe(ann);
  expect([await read(ann), await read(ben)]).toEqual(["Ann's", "Ben's"]);
  expect((await ask(ann)).headers.get("Cache-Control")).toContain("no-store");
  for (const other of ["", `${ann.slice(0, -4)}----`, "__Host-spare-copy=x", ann.replace("__Host-", "")])
    expect((await ask(other)).status).toBe(404);
  expect((await ask(ann, "DELETE", { headers: { Origin: "https://other.test" } })).status).toBe(403);
});

test.for([
  ["HTTPS", ORIGIN, ORIGIN, true],
  ["a proxy that ends TLS", "http://matchbox.test", ORIGIN, true],
  ["plain HTTP", "http://matchbox.test", "http://matchbox.test", false],
])(
  "over %s, scripts cannot see the cookie, and each page renews it and notes it",
  async ([, url, Origin, isSecure]) => {
    const headers = { Origin, "CF-Connecting-IP": newAddress() };
    const made = await app.request(url + PATH, { method: "POST", headers }, env);
    const [cookie, ...attributes] = made.headers.get("Set-Cookie").split("; ");
    expect(cookie.startsWith("__Host-")).toBe(isSecure);
    const secure = isSecure ? ["Secure"] : [];
    expect(attributes.sort()).toEqual(["HttpOnly", `Max-Age=${400 * 86_400}`, "Path=/", "SameSite=Lax", ...secure]);

    const page = await app.request(`${url}/daily/matchstix`, { headers: { Cookie: `language=en; ${cookie}` } }, env);
    expect(page.headers.get("Set-Cookie")).toBe(made.headers.get("Set-Cookie"));
    expect(page.headers.get("Cache-Control")).toBe("private, no-cache");
    const html = await page.text();
    expect([html.includes('name="spare-copy-cookie"'), html.includes(cookie.split("=")[1])]).toEqual([true, false]);
  },
);

test("nothing is stored and no cookie is set before a yes, and a page asks no object about a copy", async () => {
  const before = (await listDurableObjectIds(env.SPARES)).length;
  const unknown = `__Host-spare-copy=${crypto.randomUUID()}${crypto.randomUUID()}`;
  const answers = [await request("/"), await ask(""), await write("", "", "decks")];
  await request("/", { headers: { Cookie: unknown } });
  expect(answers.map(({ status, headers }) => [status, headers.get("Set-Cookie")])).toEqual([
    [200, null],
    [404, null],
    [404, null],
  ]);
  expect(await answers[0].text()).not.toContain("spare-copy");
  expect(await listDurableObjectIds(env.SPARES)).toHaveLength(before);
  expect((await write(unknown, "", "decks")).status).toBe(404);
  expect(await inCopy(unknown, (storage) => [...storage.kv.list()])).toEqual([]);
});

test("the stored bytes hold neither the content nor the secret, and differ for the same content", async () => {
  const content = "dog - perro; ".repeat(20);
  const cookie = await copyWith(content);
  const stored = () =>
    inCopy(cookie, (storage) =>
      JSON.stringify([...storage.kv.list()], (key, value) =>
        key === "tag" ? "" : key === "bytes" ? String.fromCharCode(...new Uint8Array(value)) : value,
      ),
    );
  const first = await stored();
  await write(cookie, await tagOf(cookie), content);
  expect(first.length).toBeGreaterThan(content.length);
  expect(await stored()).not.toBe(first);
  expect(first + (await objectOf(cookie)).name).not.toMatch(RegExp(`perro|${cookie.slice(-12)}`));
});

test("a room's object never gets the cookie, and an error's log has none", async () => {
  const Cookie = await copyWith("decks");
  const { code } = (await host("match-maker", "Ann")).room;
  const spies = [vi.spyOn(RoomObject.prototype, "fetch"), vi.spyOn(console, "error").mockImplementation(() => {})];
  onTestFinished(() => spies.map((spy) => spy.mockRestore()));
  const [fetched, logged] = spies;
  await connect(code, { Cookie });
  expect(fetched.mock.calls.map(([{ headers }]) => headers.get("Cookie"))).toEqual([null]);

  await inCopy(Cookie, ({ kv }) => {
    const stored = kv.get("copy");
    stored.content.nonce[0] ^= 1;
    kv.put("copy", stored);
  });
  expect((await ask(Cookie)).status).toBe(500);
  expect(logged).toHaveBeenCalledOnce();
  expect(JSON.stringify(logged.mock.calls)).not.toContain(Cookie.slice(-12));
});

test("of two writers who read the same copy only one may write, and nobody may who has not read it", async () => {
  const cookie = await copyWith("first");
  const tag = await tagOf(cookie);
  const statuses = await Promise.all(["a", "b"].map(async (body) => (await write(cookie, tag, body)).status));
  expect([...statuses].sort()).toEqual([204, 412]);
  for (const headers of [{}, { "If-Match": "*" }])
    expect((await ask(cookie, "PUT", { headers, body: "" })).status).toBe(412);
  expect(await read(cookie)).toBe("ab"[statuses.indexOf(204)]);
});

test("deleting leaves no row, alarm or cookie, and a write that was on its way makes no new copy", async () => {
  const cookie = await copyWith("decks");
  const tag = await tagOf(cookie);
  expect((await ask(cookie, "DELETE")).headers.get("Set-Cookie")).toMatch(/^__Host-spare-copy=; Max-Age=0;/);
  expect((await write(cookie, tag, "decks")).status).toBe(404);
  expect(await inCopy(cookie, async (storage) => [...storage.kv.list(), await storage.getAlarm()])).toEqual([null]);
});

test("a copy expires some 400 days after it was last read", async () => {
  const cookie = await copyWith("decks");
  const daysLeft = async () => Math.round(((await inCopy(cookie, (storage) => storage.getAlarm())) - Date.now()) / DAY);
  expect(await daysLeft()).toBe(407);
  await inCopy(cookie, (storage) => storage.setAlarm(Date.now() + 3 * DAY));
  await ask(cookie);
  expect(await daysLeft()).toBe(407);
  await runDurableObjectAlarm(await objectOf(cookie));
  expect((await ask(cookie)).status).toBe(404);
});

test("a copy has a size, and an address pays for what it writes", async () => {
  const largest = "x".repeat(LIMITS.spareCopyBytes);
  const cookie = await copyWith(largest);
  expect((await write(cookie, await tagOf(cookie), `${largest}x`)).status).toBe(413);
  expect(await read(cookie)).toBe(largest);

  // The limiter's minute may turn over once on the way.
  const from = { "CF-Connecting-IP": newAddress() };
  const statuses = [];
  while (statuses.length < 10) statuses.push((await write(cookie, await tagOf(cookie), largest, from)).status);
  expect(statuses.slice(0, 4)).toEqual([204, 204, 204, 204]);
  expect(statuses).toContain(429);
});

test("with spare copies off, none is made or changed, and one that exists can be read and deleted", async () => {
  const Cookie = await copyWith("decks");
  const headers = { Cookie, "If-Match": await tagOf(Cookie), "CF-Connecting-IP": newAddress() };
  const whileOff = (method, path = PATH) =>
    app.request(ORIGIN + path, { method, headers }, { ...env, SPARE_COPIES: "off" });
  expect(await (await whileOff("GET", "/")).text()).toContain('name="spare-copy-off"');
  const statuses = [];
  for (const method of ["POST", "PUT", "GET", "DELETE", "GET"]) statuses.push((await whileOff(method)).status);
  expect(statuses).toEqual([403, 403, 200, 204, 404]);
});
