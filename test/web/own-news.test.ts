import { expect, test } from "vitest";
import { ownNewsBetween } from "../../web/room/own-news-between.ts";
import { textOf } from "./text.ts";

const [ben, kit] = ["Ben", "Kit"].map((name) => ({ id: name, name, out: false }));
const newcomer = { id: "new", name: "Ben 2", out: false };

test.for([
  ["a new name", {}, { mine: [{ ...ben, name: "Bo" }, kit] }, ["The host changed your name to Bo."]],
  ["a guest's new name", {}, { mine: [ben, { ...kit, name: "Kat" }] }, ["The host changed the name Kit to Kat."]],
  ["names being hidden", {}, { mine: [{ ...ben, name: "red star" }], namesHidden: true }, []],
  ["a guest's being sat out", {}, { mine: [ben, { ...kit, out: true }] }, ["The host has sat Kit out."]],
  ["a guest's helping hand", {}, { mine: [ben, { ...kit, help: 1 }] }, [expect.stringMatching(/^Kit has a helping/)]],
  ["an unanswered call, which has its own dialog", { called: true }, { mine: [{ ...ben, out: true }] }, []],
  ["a seat that was given away", {}, { mine: [newcomer] }, [expect.stringMatching(/seat of Ben went.*as Ben 2/)]],
  ["a seat that was asked for", { mine: [{ ...newcomer, claims: "Ben" }] }, { mine: [ben] }, []],
  ["a line that the room has forgotten", { mine: [{ ...ben, id: "old" }] }, { mine: [newcomer] }, []],
])("a device's own news of %s", ([, before, now, news]) => {
  const seen = { mine: [ben, kit], called: false, namesHidden: false };
  const room = { owner: "Ann", members: [ben, kit, newcomer] };
  expect(ownNewsBetween({ ...seen, ...before }, { ...seen, ...now }, room).map(textOf)).toEqual(news);
});
