// workerd has no daily limit, so storage is made to fail here in Cloudflare's own words.
import { afterEach, expect, test, vi } from "vitest";
import { isDayUsedUp } from "../../src/edge/errors.ts";
import { connect, flip, gameOfTwo, inRoom, join, request } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

test.each(["rows written", "rows read", "volume of requests", "duration"])("too much of %s uses the day up", (what) => {
  expect(isDayUsedUp(new Error(`Exceeded allowed ${what} in Durable Objects free tier.`))).toBe(true);
  expect(isDayUsedUp(new Error(`Too much of ${what}`))).toBe(false);
});

test("when no more rows may be written, everyone is sent away and told why, and the game goes on next day", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const { code, active, other, tv } = await gameOfTwo();
  await flip(active, 0);
  const { up } = active.game;
  const [kv, sql] = await inRoom(code, ({ storage }) => [storage.kv, storage.sql].map(Object.getPrototypeOf));
  const { exec } = sql;
  const refuse = () => {
    throw new Error("Exceeded allowed rows written in Durable Objects free tier.");
  };
  const failures = [
    vi.spyOn(kv, "put").mockImplementation(refuse),
    vi.spyOn(sql, "exec").mockImplementation(function (query, ...values) {
      return query.startsWith("SELECT") ? exec.call(this, query, ...values) : refuse();
    }),
  ];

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

  for (const failure of failures) failure.mockRestore();
  vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  const back = await join(code, "Ignored", active.token);
  expect(back.game).toMatchObject({ up, active: active.you, status: "playing" });
  expect(await flip(back, 1)).toBeNull();
});
