// workerd has no daily limit, so storage is made to fail here in Cloudflare's own words.
import { afterEach, expect, test, vi } from "vitest";
import { isDayUsedUp } from "../../src/edge/errors.ts";
import { connect, evict, flip, gameOfTwo, inRoom, join, request } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

async function refuse(code, method, words) {
  const kv = await inRoom(code, ({ storage }) => Object.getPrototypeOf(storage.kv));
  return vi.spyOn(kv, method).mockImplementation(() => {
    throw new Error(words);
  });
}

test.each(["rows written", "rows read", "volume of requests", "duration"])("too much of %s uses the day up", (what) => {
  expect(isDayUsedUp(new Error(`Exceeded allowed ${what} in Durable Objects free tier.`))).toBe(true);
  expect(isDayUsedUp(new Error(`Too much of ${what}`))).toBe(false);
});

test("when no more rows may be written, everyone is sent away and told why, and the game goes on next day", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { code, active, other, tv } = await gameOfTwo();
  await flip(active, 0);
  const { up } = active.game;
  const failure = await refuse(code, "put", "Exceeded allowed rows written in Durable Objects free tier.");

  await flip(active, 1);
  for (const client of [active, other, tv, await connect(code)]) {
    expect(await client.until(() => client.closeCode)).toBe(1011);
    expect(client.events.length).toBeLessThanOrEqual(1);
  }
  const body = JSON.stringify({ token: active.token, game: "matchstix" });
  for (const answer of [await request(`/api/rooms/${code}`), await request("/api/rooms", { method: "POST", body })]) {
    expect([answer.status, (await answer.json()).error.code]).toEqual([503, "day-used-up"]);
    const backAt = Date.now() + 1000 * answer.headers.get("Retry-After");
    expect(Math.abs(backAt - new Date().setUTCHours(24, 0, 0, 0))).toBeLessThan(60_000);
  }
  expect((await request(`/join/${code}`)).status).toBe(200);

  failure.mockRestore();
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  const back = await join(code, "Ignored", active.token);
  expect(back.game).toMatchObject({ up, active: active.you, status: "playing" });
  expect(await flip(back, 1)).toBeNull();
});

test.each([
  ["Exceeded allowed rows read in Durable Objects free tier.", undefined],
  ["Exceeded the account's spending cap for Durable Objects", true],
])("a room that wakes and may not read sends everyone away, and says why: %s", async (words, spendingCap) => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { code, active, tv } = await gameOfTwo();
  await refuse(code, "get", words);
  await evict(code);
  active.send({ type: "sync" });
  for (const client of [active, tv]) expect(await client.until(() => client.closeCode)).toBe(1011);
  const answer = await request(`/api/rooms/${code}`);
  const { error } = await answer.json();
  expect([answer.status, error.code, error.spendingCap]).toEqual([503, "day-used-up", spendingCap]);
});
