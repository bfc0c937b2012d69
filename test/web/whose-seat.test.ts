import { expect, test } from "vitest";
import { seatsToOffer, takesTheOwner } from "../../web/room/interruptions/whose-seat.ts";
import { nextPlayers } from "../../web/room/set-up/next-players.ts";
import { visitOf } from "../../web/session/visit.ts";
import { MINUTE, Party, SECOND } from "../room/party.ts";

const visitBy = (party, who) => visitOf({ you: { value: party.ids[who] } }, party.view, "server");
const namesOf = (players) => players.map(({ name }) => name);

function offeredTo(party, who, onArrival, device = who) {
  const visit = visitBy(party, device);
  const player = visit.mine.find(({ id }) => id === party.ids[who]);
  return namesOf(seatsToOffer(visit, player, onArrival));
}

test("an arrival is offered the seats that were empty, a namesake's first, and nobody else is offered any", () => {
  const party = new Party(["Ann", "Ben", "Cy", "Di", "Ed"]).bring("Ben", "Kit").deal();
  party
    .drop("Ben", "Cy")
    .wait(10 * SECOND)
    .do("Ann", "remove", { member: party.ids.Di });
  party.join("Earlier");
  party.join("Spare", "cy");
  const onArrival = party.view;
  party.do("Ed", "leave");
  const offers = ["Spare", "Earlier", "Ann"].map((who) => offeredTo(party, who, onArrival));
  expect(offers).toEqual([["Cy", "Ben", "Kit"], [], []]);
});

test.each([
  ["Leo", "LEO", true],
  ["Maximiliana Wolfgang", "Maximiliana Wolfgang", true],
  ["Leonie", "Leo 2", false],
  ["Leo", "Max", false],
])("the seat of %s, once it empties, is offered to an earlier arrival named %s: %s", (name, typed, isOffered) => {
  const party = new Party(["Ann", name]);
  party.join("Spare", typed);
  const onArrival = party.view;
  expect(offeredTo(party.drop(name).wait(10 * SECOND), "Spare", onArrival)).toEqual(isOffered ? [name] : []);
});

/** Leo has points, and has been gone for so long that he is off the list. */
function leoLongGone() {
  const party = new Party(["Ann", "Ben", "Leo"]).deal().finish().do("Ann", "to-lobby");
  return party.drop("Leo").wait(60 * MINUTE);
}

test("a place that is off the list is offered to a newcomer, and to a guest of that name, and not to the others", () => {
  const party = leoLongGone();
  expect(offeredTo(party, "Ben", party.view)).toEqual([]);
  party.join("Spare");
  party.bring("Ben", "leo");
  const offers = [offeredTo(party, "Spare", party.view), offeredTo(party, "leo", party.view, "Ben")];
  expect(offers).toEqual([["Leo"], ["Leo"]]);
});

test("someone who was dealt in before they could answer is asked at the final count, and is then on one line", () => {
  const party = leoLongGone();
  party.join("Spare", "Leo");
  const onArrival = party.view;
  expect(offeredTo(party.deal(), "Spare", onArrival)).toEqual([]);
  expect(offeredTo(party.finish(), "Spare", onArrival)).toEqual(["Leo"]);

  party.do("Spare", "claim", { member: party.ids.Leo });
  const { members } = visitBy(party, "Ann");
  expect(takesTheOwner(visitBy(party, "Ann"), members.at(-1))).toBe(true);
  expect(namesOf(nextPlayers(visitBy(party, "Ann")))).toEqual(["Ann", "Ben", "Leo"]);
  party.do("Ann", "give-seat", { member: party.ids.Leo, to: party.ids.Spare }).join("Spare");
  const visit = visitBy(party, "Spare");
  expect([namesOf(visit.members), visit.viewpoint.you]).toEqual([["Ann", "Ben", "Leo"], party.ids.Leo]);
});

test("a list has nobody who was removed, and a guest who was only taken away is among those who were here", () => {
  const party = new Party().bring("Ben", "Kit").deal();
  party.do("Ben", "remove", { member: party.ids.Kit }).do("Ann", "remove", { member: party.ids.Cy });
  const { members, former, mine } = visitBy(party, "Ben");
  expect([members, former, mine].map(namesOf)).toEqual([["Ann", "Ben"], ["Kit"], ["Ben"]]);
});
