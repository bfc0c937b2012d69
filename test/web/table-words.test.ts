import { expect, test } from "vitest";
import { mayBeNews } from "../../web/room/may-be-news.ts";
import newsBetween from "../../web/room/news-between.ts";
import { describeTurn, describeWinners } from "../../web/table/turn.ts";
import { textOf } from "./text.ts";

const players = ["Ann", "Ben", "Cy"].map((name) => ({ id: name, name, bot: null, present: true, out: false }));
const [ann, ben, cy] = players;

test.for([
  [["Ann"], null, "Ann wins!"],
  [["Ann"], "Ann", "You win!"],
  [["Ann", "Ben"], "Ben", "You and Ann win!"],
  [["Ann", "Ben"], "Cy", "Ann and Ben win!"],
  [["Ann", "Ben", "Cy"], "Cy", "A tie of 3!"],
])("when %j come first, %s reads: %s", ([winners, you, sentence]) => {
  const places = players.map(({ id }) => ({ member: id, place: winners.includes(id) ? 1 : 3 }));
  expect(textOf(describeWinners({ places }, { you, players }))).toBe(sentence);
});

test.for([
  [["Ann"], "Ann, wake your phone"],
  [["Ann", "Ben", "Cy"], "Ann, Ben and Cy, wake your phones"],
])("when %j are called, the banner reads: %s", ([called, sentence]) => {
  expect(textOf(describeTurn({ status: "waiting", active: "Ann", called }, { you: null, players }, {}))).toBe(sentence);
});

test.for([
  ["nothing", { locked: true }, []],
  ["a dropped connection", { members: [ann, ben, { ...cy, present: false }] }, []],
  ["a removal", { members: [ann, ben, { ...cy, name: "—", removed: true }] }, ["The host removed a player."]],
  ["someone with no seat going, who may have been removed for their name", { members: [ann, ben] }, []],
  ["someone with points going", { members: [ann, ben], former: [{ ...cy, left: true }] }, ["Cy left."]],
  ["an ended game", { phase: "lobby" }, ["Ann ended the game."]],
  [
    "a hand-over",
    { host: "Cy", owner: "Cy", members: [{ ...ann, left: true }, ben, cy] },
    ["Ann left.", "Cy is the host now."],
  ],
  ["a hand-over to you", { host: "Ben", owner: "Ben" }, ["You are the host now."]],
  ["a stand-in", { host: "Cy" }, ["Cy is standing in as host."]],
  ["your standing in", { host: "Ben" }, ["You are standing in as host."]],
  ["the host leaving a game, which has its own notice", { host: "Cy", phase: "table", notice: {} }, []],
])("the news of %s", ([, change, news]) => {
  const before = { phase: "playing", host: "Ann", owner: "Ann", members: players, notice: null };
  const after = { ...before, ...change };
  expect(mayBeNews(before, after) ? newsBetween(before, after, "Ben").map(textOf) : []).toEqual(news);
});
