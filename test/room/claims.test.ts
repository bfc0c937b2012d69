import { describe, expect, test } from "vitest";
import { MINUTE, Party, SECOND } from "./party.ts";

const claim = (party, by, whose) => party.try(by, "claim", { member: party.ids[whose] });
const give = (party, whose, to) => party.try(party.host, "give-seat", { member: party.ids[whose], to: party.ids[to] });
const handsSeenBy = (party, who) => party.seenBy(who).game.hands.flatMap(({ cards }) => cards ?? []);
const numbered = (name, count) => Array.from({ length: count }, (_, at) => `${name}${at}`);

/** In Matchstix, the phone of Ben and his guest has died, and he has joined on the spare. */
function deadPhone() {
  const party = new Party(undefined, { game: "matchstix" }).bring("Ben", "Kit").deal({ version: "plus" }, "Cy");
  party
    .drop("Ben")
    .wait(10 * SECOND)
    .join("Spare", "Ben");
  return party;
}

function claimed(party = deadPhone()) {
  return party.do("Spare", "claim", { member: party.ids.Ben });
}

describe("a claim", () => {
  test("is shown to everyone, and shows its maker nothing", () => {
    const party = claimed();
    expect(party.member("Spare")).toMatchObject({ name: "Ben 2", claims: party.ids.Ben });
    expect(handsSeenBy(party, "Spare")).toEqual([]);
  });

  test("is for the seat of a person who is away or has left, by someone with none", () => {
    const party = deadPhone();
    expect(claim(party, "Cy", "Ben")).toBe("already-seated");
    party.drop("Cy").ids.Nobody = "m99";
    for (const whose of ["Ann", "Cy", "Spare", "Nobody"]) expect(claim(party, "Spare", whose)).toBe("no-such-member");
    party.join("Cy");
    expect(claim(party.do("Cy", "leave"), "Spare", "Cy")).toBeUndefined();
    expect(claim(party.do("Ann", "remove", { member: party.ids.Ben }), "Spare", "Ben")).toBe("no-such-member");
  });

  test.each([
    ["its maker takes it back", (party) => party.do("Spare", "claim", { member: null })],
    ["the host declines", (party) => party.do("Ann", "decline-claim", { member: party.ids.Spare })],
    ["the owner returns", (party) => party.join("Ben")],
    ["the owner is removed", (party) => party.do("Ann", "remove", { member: party.ids.Ben })],
    ["its maker leaves", (party) => party.do("Spare", "leave").join("Spare")],
    ["its maker is away", (party) => party.drop("Spare").wait(10 * SECOND)],
  ])("ends when %s", (_, end) => {
    const party = claimed();
    end(party);
    expect([party.member("Spare").claims, give(party, "Ben", "Spare")]).toEqual([undefined, "no-such-member"]);
  });

  test("is answered by the host alone, and for no other seat than it asks for", () => {
    const party = claimed();
    const { Ben, Spare } = party.ids;
    expect(party.try("Spare", "give-seat", { member: Ben, to: Spare })).toBe("not-host");
    expect(party.try("Cy", "decline-claim", { member: Spare })).toBe("not-host");
    expect(give(party.do("Cy", "leave"), "Cy", "Spare")).toBe("no-such-member");
  });

  test("cannot be made more than ten times a minute", () => {
    const party = deadPhone();
    const answers = Array.from({ length: 11 }, (_, count) =>
      party.try("Spare", "claim", { member: count % 2 ? null : party.ids.Ben }),
    );
    expect(answers.slice(9)).toEqual([undefined, "too-fast"]);
  });

  test("that is repeated leaves the very same room", () => {
    const party = claimed();
    const { room } = party;
    expect(claimed(party).room).toBe(room);
  });
});

describe("a seat that is given", () => {
  test("opens to the new token with its name, hands and guests, and the old token is a stranger's", () => {
    const party = claimed();
    const [seat, hands] = [party.ids.Ben, handsSeenBy(party, "Ben")];
    expect(give(party, "Ben", "Spare")).toBeUndefined();
    party.join("Spare");
    expect([party.ids.Spare, party.names, hands.length]).toEqual([seat, ["Ann", "Ben", "Cy", "Kit"], 10]);
    expect([handsSeenBy(party, "Spare"), party.member("Kit").present]).toEqual([hands, true]);
    party.join("Ben");
    expect([party.member("Ben").name, handsSeenBy(party, "Ben")]).toEqual(["Ben 2", []]);
  });

  test("takes turns again, though it was sat out and had missed the wait for its phone", () => {
    const party = new Party()
      .deal(undefined, "Ben")
      .match()
      .drop("Ben")
      .wait(30 * SECOND);
    party.do("Ann", "sit-out", { member: party.ids.Ben, out: true }).join("Spare");
    give(claimed(party), "Ben", "Spare");
    expect([party.passTurn().passTurn().active, party.game.scores[1].pairs]).toEqual(["Ben", 1]);
  });

  test("goes to one of two who claim it", () => {
    const party = claimed();
    party.join("Rival");
    claim(party, "Rival", "Ben");
    expect([give(party, "Ben", "Rival"), give(party, "Ben", "Spare")]).toEqual([undefined, "no-such-member"]);
    expect(party.member("Spare").claims).toBeUndefined();
  });

  test("gains the claimant's own guests, if one device has room for them all", () => {
    const party = deadPhone().bring("Spare", ...numbered("Tot", 7));
    expect(claim(party, "Spare", "Ben")).toBe("too-many-guests");
    give(claimed(party.do("Spare", "remove", { member: party.ids.Tot6 })), "Ben", "Spare");
    expect(party.view.members.filter(({ guestOf }) => guestOf === party.ids.Ben)).toHaveLength(7);
  });

  test("between games leaves no double to be dealt in, even in a locked room", () => {
    const party = new Party().drop("Ben").wait(10 * SECOND);
    party.join("Spare", "Ben");
    give(claimed(party.do("Ann", "lock", { locked: true })), "Ben", "Spare");
    expect([party.deal().seated, party.join("Ben")]).toEqual([["Ann", "Ben", "Cy"], "locked"]);
  });

  test("in a full room brings its guests back only to a running game", () => {
    const party = claimed();
    for (const who of numbered("Extra", 97)) party.join(who);
    const { room } = party;
    expect(give(party.do("Ann", "to-lobby"), "Ben", "Spare")).toBe("room-full");
    party.room = room;
    expect(give(party, "Ben", "Spare")).toBeUndefined();
  });

  test("while its claimant reloads is away if they never return", () => {
    const party = claimed().drop("Spare");
    give(party, "Ben", "Spare");
    expect([party.member("Ben").present, party.wait(10 * SECOND).member("Ben").present]).toEqual([true, false]);
  });
});

describe("the seat of a host who is away", () => {
  function claimedFromHost(people) {
    const party = new Party(people)
      .deal()
      .drop("Ann")
      .wait(10 * SECOND);
    party.join("Spare", "Ann");
    return party.do("Spare", "claim", { member: party.ids.Ann });
  }

  test("is lent at once by whoever stands in, and its borrower then stands in", () => {
    const party = claimedFromHost(["Ann", "Ben"]);
    expect([give(party, "Ann", "Spare"), party.host, party.view.owner]).toEqual([undefined, "Ann", null]);
  });

  test("who may be the claimant, and keeps the role and their pause", () => {
    const party = claimedFromHost(["Ann"]).wait(2 * MINUTE);
    give(party.do("Spare", "pause", { paused: true }), "Ann", "Spare");
    expect([party.names, party.host, party.game.pausedBy]).toEqual([["Ann"], "Ann", party.ids.Ann]);
  });
});
