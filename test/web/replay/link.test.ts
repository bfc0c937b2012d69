import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_MOVES, SKILLS } from "../../../src/games/game.ts";
import { GAMES } from "../../../src/games/list.ts";
import { LEVELS } from "../../../src/games/match-maker/board.ts";
import { COLOURS, withColours } from "../../../src/protocol/colours.ts";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { LONGEST_FRAGMENT, readFragment, writeFragment } from "../../../web/links/fragment.ts";
import { decodeReplay, encodeReplay } from "../../../web/links/replay.ts";
import { frameAt } from "../../../web/session/frames.ts";
import { orderedTable } from "../../games/match-maker/table.ts";
import { seatsFor } from "../../games/play.ts";
import { finishedGame } from "./games.ts";

const seed = 6;
const levels = (minLength, maxLength) => fc.array(fc.constantFrom(...SKILLS), { minLength, maxLength });
const share = fc.constantFrom(0, 0.2);
const play = (options, seats, skips = share) =>
  fc.record({ options, levels: seats, seed: fc.nat(), skips, timeouts: share });
const matchstixOptions = (...versions) =>
  fc.record({ version: fc.constantFrom(...versions), open: fc.boolean(), rounds: fc.integer({ min: 1, max: 3 }) });
const name = fc.string({ unit: "grapheme", minLength: 1, maxLength: 18 }).map((text) => `Z${text}Z`);

function everyView({ game, players, startedAt, endedAt }, steps) {
  const local = { rules: GAMES[game], steps, startedAt, endedAt };
  const viewers = [null, players[0].id];
  return JSON.stringify(
    steps.map(({ events }, step) => [events, viewers.map((you) => frameAt(local, { step, arrival: "jumped" }, you))]),
  );
}

describe("a finished game, encoded and decoded, gives the same views and result", () => {
  test.each([
    ["match-maker", "at any level", play(fc.record({ level: fc.constantFrom(...LEVELS) }), levels(1, 33))],
    ["matchstix", "Standard or Plus", play(matchstixOptions("standard", "plus"), levels(2, 6))],
    // A room pauses for a lone player, and never skips them.
    ["matchstix", "Solitary", play(matchstixOptions("solitary"), levels(1, 1), fc.constant(0))],
  ])("%s, %s", (game, _, plays) => {
    const property = fc.property(plays, fc.array(name, { minLength: 1 }), (chosen, names) => {
      const { finished, steps } = finishedGame(game, chosen, names);
      const fragment = encodeReplay(finished);
      expect(fragment).toMatch(/^[A-Za-z0-9]{1,100}(-[A-Za-z0-9]{1,100})*$/);
      const decoded = decodeReplay(fragment);
      expect(decoded.finished).toEqual(finished);
      expect(everyView(decoded.finished, decoded.steps)).toBe(everyView(finished, steps));
    });
    fc.assert(property, { seed, numRuns: 25 });
  });
});

test("any JSON comes back from a fragment as it went in", () => {
  const property = fc.property(fc.jsonValue({ stringUnit: "binary" }), fc.string(), (...content) => {
    expect(JSON.stringify(readFragment(writeFragment(content)).content)).toBe(JSON.stringify(content));
  });
  fc.assert(property, { seed, numRuns: 1000 });
});

describe("size", () => {
  test.each([
    ["match-maker", { level: "hard" }],
    ["matchstix", { version: "standard", rounds: 3 }],
  ])("with four Medium bots, %s %j fits in a link of 2,000 characters", (game, options) => {
    const lengths = Array.from({ length: 100 }, (_, seed) => {
      const { finished } = finishedGame(game, { options, levels: Array(4).fill("medium"), seed });
      return `https://matchbox.example.workers.dev/replay#${encodeReplay(finished)}`.length;
    });
    expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
  });

  test("the longest game fits: 5,000 moves, each a walk-out with 32 more seats skipped, and the longest names and faces", () => {
    const seats = seatsFor(LIMITS.seats);
    const record = GAMES["match-maker"].record(orderedTable(seats, { level: "hard" }));
    // 200 characters of 9 bytes each, nearly all of them in the accents that a link spells longest.
    const long = (index) => (String.fromCharCode(0x4e00 + index) + "\u0301".repeat(3)).repeat(200);
    const deck = {
      title: long(99).slice(0, 240),
      pairs: record.pictures.map((_, index) => [long(index), long(24 + index)]),
    };
    const skips = "-".repeat(seats.length * (MAX_MOVES - 48));
    const log = skips + "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUV".replace(/./g, "!$&");
    const players = seats.map((id) => ({
      id,
      name: "ж".repeat(LIMITS.nameBytes / 2),
      bot: null,
      colour: COLOURS[10],
      mark: "purple butterfly",
    }));
    const fragment = encodeReplay({
      game: "match-maker",
      players,
      startedAt: 0,
      endedAt: 1,
      record: { ...record, log, deck, sides: "01".repeat(24), unfinished: undefined },
    });
    expect(decodeReplay(fragment).finished.record.log).toBe(log);
  });
});

describe("a link that is not right", () => {
  const { finished } = finishedGame("match-maker", { options: { level: "easy" }, levels: ["easy", "hard"], seed: 1 });
  const fragment = encodeReplay(finished);
  const withPlayers = (...players) => encodeReplay({ ...finished, players });
  const [ann, ben] = finished.players;

  test("cut short anywhere, it says so", () => {
    for (let length = 1; length < fragment.length; length++)
      expect(decodeReplay(fragment.slice(0, length))).toEqual({ fault: "cut-short" });
  });

  test("with any one character changed, it does not play", () => {
    const faults = [...fragment].map((character, at) => {
      return decodeReplay(fragment.slice(0, at) + (character === "x" ? "y" : "x") + fragment.slice(at + 1)).fault;
    });
    expect(new Set(faults)).toEqual(new Set(["altered", "cut-short"]));
  });

  test.each([
    ["empty", "", "empty"],
    ["one character over the limit", "1".repeat(LONGEST_FRAGMENT + 1), "too-large"],
    ["of a later version", `3${fragment.slice(1)}`, "newer"],
    ["of an unknown game", writeFragment(["chess", ...readFragment(fragment).content.slice(1)]), "not-a-game"],
    [
      "of another game's record",
      writeFragment(["matchstix", ...readFragment(fragment).content.slice(1)]),
      "not-a-game",
    ],
    ["of no players", withPlayers(), "not-a-game"],
    ["of one player in two seats", withPlayers(ann, ann), "not-a-game"],
    ["of an unknown colour", withPlayers(ann, { ...ben, colour: "red" }), "not-a-game"],
    ["of an unknown mark", withPlayers(ann, { ...ben, mark: "../x" }), "not-a-game"],
    ["of an endless name", withPlayers(ann, { ...ben, name: "x".repeat(401) }), "not-a-game"],
    ["of a date that cannot be shown", encodeReplay({ ...finished, startedAt: 1e16 }), "not-a-game"],
  ])("%s, it is refused", (_, text, fault) => {
    expect(decodeReplay(text)).toEqual({ fault });
  });

  const MARKS = [
    ...".,;:!?)]}>'\"*_~`|/\\#&% \n…”’»。、」）！？،؟\u200b\u200f🙂",
    "...",
    "&quot;",
    "?utm_source=chat&x=1",
  ];
  const encodings = [(text) => text, encodeURIComponent, (text) => encodeURIComponent(encodeURIComponent(text))];
  const mark = fc.tuple(fc.constantFrom(...MARKS), fc.constantFrom(...encodings)).map(([text, encode]) => encode(text));
  const addition = fc.oneof(mark, fc.constantFrom("-", "--Ann", "thanks", "見て"), fc.string({ unit: "grapheme" }));
  const asOpened = (text) => new URL(`https://example.com/replay#${text}`).hash.slice(1);

  test("with anything that a sentence or a chat app adds to its end, it still plays", () => {
    const property = fc.property(fc.array(addition, { minLength: 1, maxLength: 6 }), (additions) => {
      const sent = fragment + additions.join("");
      for (const text of [sent, asOpened(sent)]) expect(decodeReplay(text).finished).toEqual(finished);
    });
    fc.assert(property, { seed, numRuns: 300, examples: [[[")", "."]]] });
  });

  test("cut short and then added to, it still says that it was cut short", () => {
    const cut = fc.integer({ min: 1, max: fragment.length - 1 });
    const property = fc.property(cut, fc.array(addition), (length, additions) => {
      const sent = `${fragment.slice(0, length)}…${additions.join("")}`;
      expect(decodeReplay(asOpened(sent))).toEqual({ fault: "cut-short" });
    });
    fc.assert(property, { seed, numRuns: 300 });
  });

  test("a name cannot bring control characters or turn the text around it", () => {
    const { players } = decodeReplay(withPlayers(ann, { ...ben, name: "\u202eB\ne\u0000n <b>" })).finished;
    expect(players[1].name).toBe("Ben <b>");
  });

  test("arbitrary text, and arbitrary JSON under a good checksum, are refused without an exception", () => {
    const text = fc.oneof(
      fc.string({ unit: "binary" }),
      fc.stringMatching(/^1-[0-9]{1,3}-[-a-zA-Z0-9]*$/),
      fc.jsonValue().map(writeFragment),
    );
    const property = fc.property(text, (arbitrary) => "fault" in decodeReplay(arbitrary));
    fc.assert(property, { seed, numRuns: 3000 });
  });

  test.each([
    ["match-maker", { level: "easy" }],
    ["matchstix", { version: "plus", rounds: 2 }],
  ])("a %s record changed under a good checksum is refused, or is a game that ends", (game, options) => {
    const real = finishedGame(game, { options, levels: ["medium", "hard"], seed: 2 }).finished;
    const changed = (value) => {
      const splice = ([at, cut, put]) => [...value].toSpliced(at % value.length, cut, put).join("");
      const spliced = fc.tuple(fc.nat(), fc.nat(2), fc.string({ maxLength: 2 })).map(splice);
      return typeof value === "string" ? spliced : fc.oneof(fc.nat(3), fc.jsonValue());
    };
    const change = fc.oneof(...Object.entries(real.record).map(([key, value]) => fc.record({ [key]: changed(value) })));
    const property = fc.property(change, (part) => {
      const { fault, steps } = decodeReplay(encodeReplay({ ...real, record: { ...real.record, ...part } }));
      expect(fault ?? GAMES[game].pending(steps.at(-1).state).kind).toMatch(/^(not-a-game|over)$/);
    });
    fc.assert(property, { seed, numRuns: 600 });
  });
});

test("a link holds nothing but the game, whatever else came with it", () => {
  const { finished } = finishedGame("match-maker", { options: { level: "easy" }, levels: ["easy"], seed: 1 });
  const players = finished.players.map((player) => ({ ...player, token: "SECRET" }));
  expect(encodeReplay({ ...finished, players, type: "record", code: "BCDFG" })).toBe(encodeReplay(finished));
});

// These links are in people's chats. If one fails, fix the code: never the sample.
test.each(["match-maker", "matchstix"])("a stored %s link of version 1 still plays to the same result", (game) => {
  const sample = JSON.parse(readFileSync(new URL(`samples/${game}.json`, import.meta.url), "utf8"));
  const { finished, steps } = decodeReplay(sample.fragment);
  expect(finished.players).toEqual(withColours(sample.players));
  expect(steps).toHaveLength(sample.steps);
  expect(GAMES[game].pending(steps.at(-1).state).outcome).toEqual(sample.outcome);
});
