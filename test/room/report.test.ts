import { expect, test } from "vitest";
import { doodle } from "../support/doodles.ts";
import { photoDeck } from "../support/photos.ts";
import { Apart, deckOf, reportFor } from "./apart.ts";
import { MINUTE, SECOND } from "./party.ts";
import { Racers } from "./racers.ts";

const FACE_UP = { level: "tiny", faceUp: true };

/** The two faces of the latest attempt. */
const lastTried = ({ events }) => events.slice(-2).map(({ text }) => text);
const inWords = ({ pairs }, { pair, takenFor }) => [pairs[pair][0], ...takenFor.map((other) => pairs[other][1])];

function raced() {
  const party = new Racers(["Ann", "Ben", "Cy"]).bring("Cy", "Di").do("Ann", "add-bot", { level: "easy" });
  party
    .do("Ann", "set-deck", { deck: deckOf(8) })
    .race(FACE_UP)
    .play("Ben", false);
  return [party, lastTried(party)];
}

test("a race's report has a line for each board of people, with what was taken for what", () => {
  const [party, tried] = raced();
  const report = reportFor(
    party
      .wait(2 * SECOND)
      .clear("Ann")
      .do("Ann", "end-race"),
    "Ann",
  );
  expect(report).toMatchObject({ type: "report", goal: 6, deck: { id: "words" }, endedAt: party.now });
  expect(report.players).toMatchObject([
    { member: party.ids.Ann, name: "Ann", progress: 6, slips: 0, time: 2000 },
    { name: "Ben", progress: 0, slips: 1, time: null },
    { name: "Cy + Di", mistakes: [] },
  ]);
  expect([report.players[1].mistakes, report.hardest].map(([one]) => inWords(report, one))).toEqual([tried, tried]);
});

test("it outlasts the next deck and the next deal, and is not a stand-in's to read", () => {
  const [party] = raced();
  const { players } = reportFor(party.do("Ann", "end-race"), "Ann");
  party.do("Ann", "set-deck", { deck: null }).race();
  expect(reportFor(party, "Ann", true)).toMatchObject({ players, deck: { title: "Words" } });
  expect(reportFor(party, "Ann").endedAt).toBeNull();
  party.drop("Ann").wait(MINUTE);
  expect([party.host, reportFor(party, "Ben").reason]).toEqual(["Ben", "not-host"]);
});

function drawnDeck(length) {
  const faces = Array.from({ length }, (_, number) => `[drawing:${1e9 + number}]`);
  const byFace = (value) => Object.fromEntries(faces.map((face) => [face, value]));
  const deck = { title: "Drawings", pairs: faces.map((face) => [face, face]), subjects: byFace("snail") };
  return { deck, artwork: byFace({ kind: "drawing", strokes: doodle("snail") }) };
}

test.each([
  ["photos", photoDeck],
  ["drawings", drawnDeck],
])("a miss among %s is counted, and names none of them", (_, make) => {
  const { deck, artwork } = make(6);
  const pairs = deck.pairs.map(([face], at) => [face, `«a${at}»`]);
  const party = new Racers(["Ann", "Ben"]).do("Ann", "set-deck", { deck: { ...deck, pairs }, artwork });
  const report = reportFor(party.race(FACE_UP).play("Ben", false).do("Ann", "end-race"), "Ann");
  expect(report).toMatchObject({ pairs: [], hardest: [], players: [{}, { slips: 1, mistakes: [] }] });
});

test("a game in turns has none", () => {
  expect(reportFor(new Racers().deal().finish(), "Ann").reason).toBe("wrong-phase");
});

test("a presenter's has the names that were typed, says who had help, and leaves out whoever was removed", () => {
  const party = new Apart(["Teacher", "Ben", "Cy", "Di"], { presented: true });
  party
    .do("Teacher", "set-help", { member: party.ids.Ben, help: 2 })
    .go("Ben")
    .do("Teacher", "set-help", { member: party.ids.Ben, help: 0 });
  party.go("Cy").go("Di").do("Teacher", "remove", { member: party.ids.Di });
  expect(party.names).not.toContain("Ben");
  expect(reportFor(party, "Teacher").players.map(({ name, helped }) => [name, helped])).toEqual([
    ["Ben", true],
    ["Cy", undefined],
  ]);
});
