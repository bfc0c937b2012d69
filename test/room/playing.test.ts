import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../src/games/list.ts";
import { LETTERS } from "../../src/games/match-maker/log.ts";
import { PICTURES } from "../../src/games/pictures.ts";
import { wakeAt } from "../../src/room/apply.ts";
import { wholeUpdate } from "../../src/room/views.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

describe("seats", () => {
  test("go to people and bots in joining order, and to someone who dropped less than 5 minutes ago", () => {
    const party = new Party(["Ann", "Long gone", "Left", "Out", "Dimmed"]).do("Ann", "add-bot", { level: "easy" });
    party.join("Ben");
    party
      .drop("Long gone")
      .wait(1)
      .drop("Dimmed")
      .do("Left", "leave")
      .do("Out", "sit-out", { member: party.ids.Out, out: true });
    expect(party.wait(5 * MINUTE - 1).deal().seated).toEqual(["Ann", "Dimmed", "Flint", "Ben"]);
  });

  test("are not for a late arrival, who watches this game and plays the next", () => {
    const party = new Party(["Ann"]).deal();
    party.join("Late");
    expect(party.try("Late", "move", { turn: party.game.turn, move: { card: 0 } })).toBe("not-your-turn");
    expect([party.finish().seated, party.deal().seated]).toEqual([["Ann"], ["Ann", "Late"]]);
  });
});

describe("the turn number", () => {
  test("is shared by both flips and the miss, and goes up with each attempt", () => {
    const party = new Party().deal();
    const { turn } = party.game;
    expect([party.miss().game.turn, party.wait(1500).game.turn, party.match().game.turn]).toEqual([
      turn,
      turn + 1,
      turn + 2,
    ]);
  });

  test("never starts again, so a tap from the last game is stale", () => {
    const party = new Party(["Ann"]).deal();
    const { turn } = party.game;
    expect(party.deal().try("Ann", "move", { turn, move: { card: 0 } })).toBe("stale");
  });

  test("does not let a double tap match itself", () => {
    const party = new Party(["Ann"]).deal().flip(0);
    expect(party.try("Ann", "move", { turn: party.game.turn, move: { card: 0 } })).toBe("illegal-move");
  });
});

describe("Match Maker's timing", () => {
  test("a miss stays up for 1.5 seconds, and a third card is not flipped, then or later", () => {
    const party = new Party().deal(undefined, "Ann").miss();
    const third = { turn: party.game.turn, move: { card: 19 } };
    expect(party.wait(1499).game).toMatchObject({ status: "showing-miss", active: party.ids.Ann, deadline: null });
    expect(party.try("Ann", "move", third)).toBe("illegal-move");
    expect([party.wait(1).active, party.game.up, party.try("Ann", "move", third)]).toEqual(["Ben", [], "stale"]);
  });

  test("the clock starts with the turn, again after the first card, and again after a match", () => {
    const party = new Party().deal({ level: "medium" });
    const secondsLeft = () => (party.game.deadline - party.now) / SECOND;
    expect(secondsLeft()).toBe(15);
    party.wait(5 * SECOND).match();
    expect(secondsLeft()).toBe(15);
    party.wait(5 * SECOND).flip(party.room.stage.state.cards.findIndex((_, card) => !party.game.gone.includes(card)));
    expect(secondsLeft()).toBe(15);
  });

  test("when the clock runs out a card is flipped, and the turn stays", () => {
    const party = new Party().deal({ level: "hard", clock: "double" }, "Ben");
    expect(party.wait(30 * SECOND - 1).events).toEqual([]);
    expect(party.wait(1).events).toEqual([expect.objectContaining({ member: party.ids.Ben, auto: true })]);
    expect(party.active).toBe("Ben");
  });

  test("a bot pauses 0.9 to 1.3 seconds before each flip, with no countdown", () => {
    const party = new Party(["Ann"]).do("Ann", "add-bot", { level: "easy" });
    const pauses = Array.from({ length: 200 }, () => wakeAt(party.deal({ level: "easy" }, "Flint").room) - party.now);
    expect([Math.min(...pauses), Math.max(...pauses)].map((pause) => Math.round(pause / 20) * 20)).toEqual([900, 1300]);
    expect(party.game.deadline).toBeNull();
    expect(party.wait(1300).events).toEqual([expect.objectContaining({ auto: false })]);
  });
});

test("the final count follows the last pair, and the host can deal again at another level", () => {
  const party = new Party().deal(undefined, "Ben").wait(MINUTE).finish();
  const { Ann, Ben, Cy } = party.ids;
  const places = [
    { member: Ben, score: 10, place: 1 },
    { member: Ann, score: 0, place: 2 },
    { member: Cy, score: 0, place: 2 },
  ];
  expect(party.game).toMatchObject({ status: "over", active: null, result: { endedAt: party.now, places } });
  expect(party.deal({ level: "hard" }).view).toMatchObject({ phase: "playing", options: { level: "hard" } });
});

test("a game ends without a result after 5,000 moves", () => {
  const party = new Party(["Ann"]).deal();
  for (let attempt = 1; attempt < 2500; attempt++) party.passTurn();
  expect(party.view.phase).toBe("playing");
  expect([party.miss().game, party.view.phase, party.view.hitMoveLimit]).toEqual([null, "table", true]);
});

test("two games that differ only in their face-down cards send the same messages to players and watchers", () => {
  const [one, other] = [new Party().deal(), new Party().deal()];
  const { cards } = one.room.stage.state;
  // The flips to come touch only the first two pictures. Every other card trades places, and changes its picture.
  const shown = [...new Set(cards)].slice(0, 2);
  const hidden = cards.filter((picture) => !shown.includes(picture));
  other.room.stage.state.cards = cards.map((picture) => (shown.includes(picture) ? picture : `other ${hidden.pop()}`));

  const heard = [one, other].map((party) => {
    party.passTurn().match().flip(cards.indexOf(shown[1])).do(party.active, "leave");
    return [party.sent, [party.ids.Cy, null].map((viewer) => wholeUpdate(party.room, viewer, party.now))];
  });
  expect(one.events).toHaveLength(5);
  expect(heard[1]).toEqual(heard[0]);
});

test("each seat's won pictures are in the view, through misses and skipped turns", () => {
  const party = new Party().deal(undefined, "Ben");
  const take = () => party.match().events.at(-1).picture;
  const bens = [take(), take()];
  party.passTurn().flip(party.room.stage.state.cards.findLastIndex((picture) => !bens.includes(picture)));
  party.do("Cy", "leave");
  const anns = [take()];
  party.miss().do("Ann", "sit-out", { member: party.ids.Ann, out: true });
  bens.push(take());
  expect(party.game.won.map((pile) => [...pile].map((letter) => PICTURES[LETTERS.indexOf(letter)]))).toEqual([
    anns,
    bens,
    [],
  ]);
});

test("a flip sends each client at most 730 bytes, over whole games of four on Hard", () => {
  const rules = GAMES["match-maker"];
  let [flips, bytes] = [0, 0];
  for (let seed = 1; seed <= 10; seed++) {
    const party = new Party(["Ann", "Ben", "Cy", "Di"], { seed });
    // Times are as long as real ones.
    party.now = party.room.lastActivity = Date.UTC(2030, 0);
    party.deal({ level: "hard" });
    for (; party.view.phase === "playing"; flips++) {
      party.flip(rules.botMove(rules.seen(party.room.stage.state), "medium", party.random).card).wait(1500);
    }
    for (const sent of party.sent) bytes += Buffer.byteLength(sent?.everyone ?? "");
  }
  expect(bytes / flips).toBeGreaterThan(300);
  expect(bytes / flips).toBeLessThanOrEqual(730);
});

test("the sprite draws each letter of a pile as its picture", () => {
  const drawn = readFileSync("web/ui/art/pictures.svg", "utf8").matchAll(/<use id="(\w)" href="#(\w+)-(\w+)"/g);
  expect([...drawn].map(([, letter, colour, shape]) => [letter, `${colour} ${shape}`])).toEqual(
    PICTURES.map((picture, place) => [LETTERS[place], picture]),
  );
});
