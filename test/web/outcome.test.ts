// Results as the screens word them, from real rooms.
import { expect, test } from "vitest";
import { everyoneIn, visitOf } from "../../web/session/visit.ts";
import { raceOutcome } from "../../web/table/modes/race/outcome.ts";
import { standingsOf } from "../../web/table/modes/race/standings.ts";
import { outcomeOf } from "../../web/table/outcome.ts";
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
