// Results as the screens word them, from real rooms.
import { expect, test } from "vitest";
import { everyoneIn, visitOf } from "../../web/session/visit.ts";
import { anytimeOutcome } from "../../web/table/modes/anytime/leaders.tsx";
import { raceOutcome } from "../../web/table/modes/race/outcome.ts";
import { standingsOf } from "../../web/table/modes/race/standings.ts";
import { onPodium, outcomeOf } from "../../web/table/outcome.ts";
import { Apart } from "../room/apart.ts";
import { Party, SECOND } from "../room/party.ts";
import { Racers } from "../room/racers.ts";
import { textOf } from "./text.ts";

const visitBy = (party, who) => visitOf({ you: { value: party.ids[who] } }, party.view, "server");
const inWords = ({ heading, placings }) => [
  textOf(heading),
  ...placings.map(({ place, player, yours }) => `${place} ${player.name}${yours ? " (you)" : ""}`),
];

function raceSeenBy(party, who) {
  const visit = visitBy(party, who);
  const outcome = raceOutcome(party.game, visit.viewpoint, everyoneIn(visit), { describeProgress: String });
  const lanes = standingsOf(party.game, visit.viewpoint.players, everyoneIn(visit)).map(({ player }) => player.name);
  return { result: inWords(outcome), lanes };
}

test("a race that nobody played has no winner", () => {
  const party = new Racers().race().do("Ann", "end-race");
  expect(raceSeenBy(party, "Ann").result).toEqual(["No winner this time"]);
});

test("the only one to finish a game that is played any time wins by name", () => {
  const party = new Apart(["Ann", "Ben"]).go("Ben").do("Ann", "close");
  const headingFor = (who) => textOf(anytimeOutcome(party.game, visitBy(party, who).viewpoint).heading);
  expect(["Ann", "Ben"].map(headingFor)).toEqual(["Ben wins!", "You win!"]);
});

test("a removed leader is off the track, and whoever is left wins by name", () => {
  const party = new Racers(["Ann", "Ben"]).race().score("Ben", 3).score("Ann", 1).do("Ann", "end-race");
  party.do("Ann", "remove", { member: party.ids.Ben });
  expect(raceSeenBy(party, "TV")).toEqual({ result: ["Ann wins!", "1 Ann"], lanes: ["Ann"] });
});

test.each([
  [["Kit"], false, "You and Kit win!", ["1 Ben (you)", "1 Kit", "3 Ann"], "Ben + Kit"],
  [["Kit"], true, "Kit wins!", ["1 Kit", "2 Ann"], "Kit"],
  [["Kit", "Bo"], false, "Team Ben wins!", ["1 Ben (you)", "1 Kit", "1 Bo", "4 Ann"], "Ben + Kit + Bo"],
])(
  "on a board with %j, whose holder only watches (%s), all who play are named",
  (guests, out, heading, lines, lane) => {
    const party = new Racers(["Ann", "Ben"]).bring("Ben", ...guests);
    party.do("Ben", "sit-out", { member: party.ids.Ben, out }).race().score("Ben", 2).score("Ann", 1);
    expect(raceSeenBy(party.do("Ann", "end-race"), "Ben")).toEqual({
      result: [heading, ...lines],
      lanes: [lane, "Ann"],
    });
  },
);

test("someone who turns out to have had two seats has one line, for the better", () => {
  const party = new Party(["Ann", "Leo"]).drop("Leo").wait(10 * SECOND);
  party.join("Spare", "Leo");
  party.deal(undefined, "Spare").finish().do("Spare", "claim", { member: party.ids.Leo });
  party.do("Ann", "give-seat", { member: party.ids.Leo, to: party.ids.Spare }).join("Spare");
  const outcome = outcomeOf(party.game.result.places, visitBy(party, "Spare").viewpoint, () => ({}));
  expect(inWords(outcome)).toEqual(["You win!", "1 Leo (you)", "2 Ann"]);
});

test.each([
  [[1, 2, 3, 3, 5], 4],
  [[1, 2, 2, 2, 2, 6], 5],
  [[1, 2, 3, 3, 3, 3], 2],
  [[1, 1, 1, 1, 1, 1], 5],
])("of the places %j, %i stand on the podium", (places, count) => {
  expect(onPodium(places.map((place) => ({ place })))).toHaveLength(count);
});

test("a race's figures differ wherever its places do", () => {
  const lines = [
    ...[12_340, 12_349, 12_380, 13_000].map((time) => ({ time, score: 6, slips: 0 })),
    ...[1, 2].map((slips) => ({ time: null, score: 4, slips })),
    { time: null, score: 3, slips: 5 },
  ].map((line, index) => ({ ...line, member: `m${index}`, place: index + 1 }));
  const view = { result: { places: lines }, times: lines.map(({ time }) => time) };
  const players = lines.map(({ member }) => ({ id: member, name: member }));
  const { placings } = raceOutcome(view, { you: null, players }, [], {
    describeProgress: ({ count }) => `${count} up `,
  });
  expect(placings.map(({ figure }) => textOf(figure).trim())).toEqual([
    "0:12.340",
    "0:12.349",
    "0:12.38",
    "0:13.0",
    "4 up 1 miss",
    "4 up 2 misses",
    "3 up",
  ]);
});
