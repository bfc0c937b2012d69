// What a careless or hostile client might send.
import fc from "fast-check";

export const TOKEN = "a-token-for-the-tests";

const OF_EVERY_GAME = [
  { type: "join", token: TOKEN, name: "Sam" },
  { type: "rename", name: "Sam" },
  { type: "sit-out", member: "m2", out: true },
  { type: "set-help", member: "m2", help: 1 },
  { type: "start-drawing", pairs: 4 },
  { type: "drawing", prompt: "p", strokes: [{ colour: 0, points: [1, 2, 3, 4] }] },
  { type: "stop-drawing" },
  { type: "point", turn: 1, piece: 3 },
  { type: "choose-game", game: "matchstix" },
  { type: "add-bot", level: "easy" },
  { type: "set-bot", member: "m2", level: "hard" },
  { type: "remove", member: "m2" },
  { type: "make-host", member: "m2" },
  { type: "give-seat", member: "m2", to: "m3" },
  { type: "decline-claim", member: "m2" },
  { type: "call", member: "m2" },
  { type: "pause", paused: true },
  { type: "react", reaction: "clap" },
  { type: "crown", crowned: true },
  { type: "allow-reactions", allowed: false },
  { type: "again" },
  { type: "start-afresh" },
  { type: "lock", locked: true },
  ...["watch", "sync", "get-record", "leave", "answer", "start", "to-lobby"].map((type) => ({ type })),
];

/** A deal and a move of each game. As in the messages above, every field is a required one. */
export const SAMPLES = {
  "match-maker": { options: { level: "easy" }, move: { card: 3 } },
  matchstix: { options: { version: "standard" }, move: { from: [0, 0, "h"], to: [1, 1, "v"] } },
};

export function validMessages(game) {
  const { options, move } = SAMPLES[game];
  return [...OF_EVERY_GAME, { type: "deal", options }, { type: "move", turn: 1, move }];
}

export const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: "grapheme", maxLength: 30 }),
  fc.string({ unit: fc.constantFrom(...'{}[]":,\\/.%0-e \0\u200b\u202e\u0301', "\ud800", "null", "type") }),
);

const AWKWARD = [-1, 1.5, 999, 2 ** 53, 1e308, "", "__proto__", "constructor", "toString", null, [], {}];
const anyValue = fc.oneof(fc.constantFrom(...AWKWARD), anyText, fc.jsonValue({ maxDepth: 3, stringUnit: "binary" }));

export const anyBytes = fc.uint8Array({ maxLength: 200 }).map((bytes) => bytes.slice().buffer);

/** Text, JSON and bytes that are no message at all. */
export const noise = fc.oneof(
  anyText,
  anyBytes,
  fc.json({ maxDepth: 3 }),
  fc.integer({ min: 1, max: 2000 }).map((depth) => "[".repeat(depth) + "]".repeat(depth)),
  anyValue.map((type) => JSON.stringify({ type })),
);

/** One of `valid`, as text, with one field missing or of the wrong type: certainly not valid any more. */
export function spoiled(valid) {
  return withOneFieldChanged(valid, (was) =>
    fc.oneof(fc.constant(undefined), anyValue).filter((value) => kindOf(value) !== kindOf(was)),
  );
}

/** One of `valid`, as text, with any value in one field or a slip in its text: perhaps valid, perhaps not. */
export function nearlyValid(valid) {
  const withSlip = fc
    .tuple(fc.constantFrom(...valid.map((message) => JSON.stringify(message))), fc.nat(80), fc.nat(3), anyText)
    .map(([text, at, lost, added]) => text.slice(0, at) + added + text.slice(at + lost));
  const withExtraField = fc
    .tuple(fc.constantFrom(...valid), fc.constantFrom("ref", "__proto__", "constructor", "record"), anyValue)
    .map(([message, key, value]) => JSON.stringify({ ...message, [key]: value }));
  const withAnyValue = withOneFieldChanged(valid, () => anyValue);
  return fc.oneof({ arbitrary: withAnyValue, weight: 3 }, withSlip, withExtraField);
}

function withOneFieldChanged(valid, valueFor) {
  const changes = valid.flatMap((message) =>
    fieldsOf(message).map(({ path, was }) => valueFor(was).map((value) => JSON.stringify(put(message, path, value)))),
  );
  return fc.oneof(...changes);
}

function fieldsOf(value, above = []) {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, was]) => [
    { path: [...above, key], was },
    ...fieldsOf(was, [...above, key]),
  ]);
}

function put(whole, [key, ...rest], value) {
  if (key === undefined) return value;
  return Object.assign(structuredClone(whole), { [key]: put(whole[key], rest, value) });
}

function kindOf(value) {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : typeof value;
}
