import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { anyText, nearlyValid, noise, SAMPLES, spoiled, TOKEN, validMessages } from "../protocol/arbitrary.ts";
import { connect, host, join, request, storedRoom, watch } from "./support.ts";

const always = (numRuns, ...property) => fc.assert(fc.asyncProperty(...property), { seed: 1, numRuns });
/** Few enough for one burst, so that the rate limit does not answer in the parser's place. */
const burstOf = (input, length) => fc.array(input, { minLength: length, maxLength: length });

/** A game in which nothing happens by itself. */
async function stillGame(game) {
  const ann = await host(game, "Ann");
  const { code } = ann.room;
  const [ben, tv] = [await join(code, "Ben"), await watch(code)];
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options: { ...SAMPLES[game].options, clock: game === "match-maker" ? "off" : 0 } });
  await Promise.all([ben, tv].map((client) => client.until(() => client.game)));
  return { code, ann, ben, tv };
}

/** Sends each input, and gives all that came back. */
async function answersTo(client, inputs) {
  const heard = client.messages.length;
  for (const input of inputs) client.socket.send(input);
  client.send({ ref: -0.5 });
  await client.until(() => client.messages.slice(heard).some(({ ref }) => ref === -0.5) || client.closeCode);
  return client.messages.slice(heard).filter(({ ref }) => ref !== -0.5);
}

describe.each(Object.keys(SAMPLES))("in a running game of %s", (game) => {
  const valid = validMessages(game);

  test("each bad message gets one refusal, whoever sends it, and the room is as it was", async () => {
    await always(8, burstOf(fc.oneof(noise, spoiled(valid)), 45), async (inputs) => {
      const { code, ann, ben, tv } = await stillGame(game);
      const before = await storedRoom(code);
      const stranger = await connect(code);
      for (const client of [ann, ben, tv, stranger]) {
        const sent = client === tv ? inputs.slice(0, 6) : inputs;
        const reasons = (await answersTo(client, sent)).map(({ reason }) => reason);
        expect(reasons).toEqual(sent.map(() => "bad-message"));
        expect(client.closeCode).toBeNull();
      }
      expect(await storedRoom(code)).toEqual(before);
    });
  });

  test("a nearly valid message never makes the room fail, and one that is refused changes nothing", async () => {
    const outcomes = { refused: 0, done: 0 };
    await always(50, burstOf(nearlyValid(valid), 15), fc.nat(2), async (inputs, sender) => {
      const { code, ann, ben, tv } = await stillGame(game);
      const client = sender === 2 ? await connect(code) : [ann, ben][sender];
      for (const input of inputs) {
        const before = await storedRoom(code);
        const answers = await answersTo(client, [input]);
        if (client.closeCode) break;
        const refusal = answers.find(({ type }) => type === "refused");
        outcomes[refusal ? "refused" : "done"]++;
        expect(answers).not.toEqual([]);
        expect(refusal?.reason).not.toBe("server-error");
        if (refusal) expect(await storedRoom(code)).toEqual(before);
      }
      expect([null, 4000]).toContain(client.closeCode);
      expect(await tv.ask({ type: "sync" })).toBeNull();
    });
    expect(Math.min(outcomes.refused, outcomes.done)).toBeGreaterThan(10);
  });
});

describe("a route", () => {
  const newRoom = [{ token: TOKEN, game: "match-maker" }];

  test("refuses any body that does not ask for a room, with a sentence", async () => {
    const tooLarge = fc.integer({ min: 4097, max: 100_000 }).map((length) => "x".repeat(length));
    await always(300, fc.oneof(noise, spoiled(newRoom), tooLarge), async (body) => {
      const response = await request("/api/rooms", { method: "POST", body });
      const [status, code] = body.length > 4096 ? [413, "too-large"] : [400, "bad-request"];
      expect(response.status).toBe(status);
      expect(await response.json()).toEqual({ error: { code, message: expect.stringMatching(/\w.*\.$/) } });
    });
  });

  test("never answers an arbitrary request with a 5xx, and the room that it names is as it was", async () => {
    const { code } = await stillGame("match-maker");
    const before = await storedRoom(code);
    const printable = fc.string({ unit: "grapheme-ascii" });
    const piece = fc.oneof(
      fc.constantFrom(code, code.toLowerCase(), "BBBBB", "", "%", "%00", "%ff", "%2F", "%ED%A0%80", "x".repeat(3000)),
      anyText.map((text) => encodeURIComponent(text.toWellFormed())),
      printable,
    );
    const path = fc.tuple(
      fc.constantFrom("/", "/api/", "/api/rooms/", "/api/rooms/", "/api/rooms/", "/join/", "/watch/", "/assets/"),
      piece,
      fc.constantFrom("", "", "/", "/socket", "/socket", "/qr.svg", "?%"),
    );
    const headers = fc.record(
      {
        Upgrade: fc.constantFrom("websocket", "WebSocket", "h2c"),
        Origin: fc.oneof(fc.constant("https://matchbox.test"), printable),
        "CF-Connecting-IP": fc.oneof(fc.ipV4(), fc.ipV6(), printable, fc.constant("1::2::3:4:5:6:7:8:9")),
        "Content-Type": printable,
        Range: printable,
      },
      { requiredKeys: [] },
    );
    const method = fc.constantFrom("GET", "GET", "GET", "GET", "HEAD", "POST", "PUT", "DELETE", "OPTIONS");

    const statuses = new Set();
    await always(1000, method, path, headers, noise, async (method, parts, headers, data) => {
      const body = method === "GET" || method === "HEAD" ? undefined : data;
      const response = await request(parts.join(""), { method, headers, body });
      statuses.add(response.status);
      response.webSocket?.accept();
      response.webSocket?.close();
      await response.arrayBuffer();
      expect(response.status).toBeLessThan(500);
    });
    expect([...statuses]).toEqual(expect.arrayContaining([101, 200, 400, 403, 404]));
    expect(await storedRoom(code)).toEqual(before);
  });
});
