import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isTooLarge, readMessage } from "../../src/protocol/read-message.ts";
import { anyBytes, nearlyValid, noise, SAMPLES, spoiled, TOKEN, validMessages } from "./arbitrary.ts";

const always = (...property) => fc.assert(fc.property(...property), { seed: 1, numRuns: 2000 });
const BAD = { type: "refused", reason: "bad-message" };
const SHORT_REFUSAL = {
  ...BAD,
  code: expect.stringMatching(/^(bad-field|not-json|too-deep)$/),
  params: expect.any(Object),
  message: expect.stringMatching(/^.{9,99}\.$/s),
};

describe.each(Object.keys(SAMPLES))("in a room set to %s", (game) => {
  const valid = validMessages(game);
  const read = (data) => readMessage(data, game).message;

  test("every message of the protocol is read as it was sent, without the fields that nobody knows", () => {
    for (const message of valid) expect(read(JSON.stringify({ ...message, novelty: 1 }))).toEqual(message);
  });

  test("a prepared move is checked as any move is, and may be null", () => {
    const prepare = (move) => read(JSON.stringify({ type: "prepare-move", turn: 1, move }));
    expect([SAMPLES[game].move, null, {}].map(prepare)).toMatchObject([
      { move: SAMPLES[game].move },
      { move: null },
      BAD,
    ]);
  });

  test("arbitrary text, JSON and bytes are a bad message", () => {
    always(noise, (data) => void expect(read(data)).toMatchObject(BAD));
  });

  test("so is a message with a field missing or of the wrong type, and the refusal holds no token", () => {
    always(spoiled(valid), (text) => {
      expect(read(text)).toMatchObject(BAD);
      expect(JSON.stringify(read(text))).not.toContain(TOKEN);
    });
  });

  test("a nearly valid message is either refused in a short sentence, or read into a valid one", () => {
    const outcomes = { refused: 0, read: 0 };
    always(nearlyValid(valid), (text) => {
      const message = read(text);
      outcomes[message.type === "refused" ? "refused" : "read"]++;
      if (message.type === "refused") expect(message).toEqual(SHORT_REFUSAL);
      else expect(JSON.stringify(read(JSON.stringify(message)))).toBe(JSON.stringify(message));
    });
    expect(Math.min(outcomes.refused, outcomes.read)).toBeGreaterThan(100);
  });

  test("a ref is found however bad the rest of the message is", () => {
    always(spoiled(valid), fc.integer(), (text, ref) => {
      expect(readMessage(JSON.stringify({ ...JSON.parse(text), ref }), game).ref).toBe(ref);
    });
  });
});

test("a valid message sent as bytes is a bad one", () => {
  expect(readMessage(new TextEncoder().encode('{"type":"sync"}').buffer, "match-maker").message).toMatchObject(BAD);
});

test("a message may nest 8 deep, and no deeper", () => {
  const nested = (depth) => `{"type":"sync","extra":${"[".repeat(depth - 1)}${"]".repeat(depth - 1)}}`;
  expect(readMessage(nested(8), "match-maker").message).toEqual({ type: "sync" });
  expect(readMessage(nested(9), "match-maker").message).toMatchObject(BAD);
  expect(readMessage(nested(2000), "match-maker").message).toMatchObject(BAD);
});

test("a message is too large exactly when it has over 4,096 bytes, whatever its characters", () => {
  const nearTheLimit = fc
    .tuple(fc.constantFrom("a", "é", "李", "🎉", "\ud800"), fc.integer({ min: 4080, max: 4110 }), fc.nat(4))
    .map(([character, bytes, padding]) => character.repeat(bytes / Buffer.byteLength(character)) + "a".repeat(padding));
  const bytes = fc.oneof(
    anyBytes,
    fc.constantFrom(4096, 4097).map((length) => new ArrayBuffer(length)),
  );
  always(fc.oneof(nearTheLimit, bytes), (data) => isTooLarge(data) === Buffer.byteLength(data) > 4096);
});
