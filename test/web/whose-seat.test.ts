import { expect, test } from "vitest";
import { seatsToOffer } from "../../web/room/interruptions/whose-seat.ts";
import { Party, SECOND } from "../room/party.ts";

function offeredTo(party, who, onArrival) {
  const { members, seats } = party.view;
  const me = members.find(({ id }) => id === party.ids[who]);
  const viewpoint = { held: seats.filter((id) => id === me.id) };
  return seatsToOffer({ members, me, viewpoint }, onArrival).map(({ name }) => name);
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
  expect(["Spare", "Earlier", "Ann"].map((who) => offeredTo(party, who, onArrival))).toEqual([["Cy", "Ben"], [], []]);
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
