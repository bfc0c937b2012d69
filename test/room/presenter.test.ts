import { expect, test } from "vitest";
import { lastGameMessage } from "../../src/room/results.ts";
import { recordMessage, summary } from "../../src/room/views.ts";
import { MINUTE, Party, SECOND } from "./party.ts";

const lesson = (pupils = ["Ben", "Cy"], options = {}) =>
  new Party(["Teacher", ...pupils], { presented: true, ...options });

test("a presenter owns the room, and is neither listed, counted nor dealt in", () => {
  const party = lesson().deal();
  const { Teacher, Ben, Cy } = party.ids;
  expect(party.view).toMatchObject({ host: Teacher, owner: Teacher, seats: [Ben, Cy], presenter: { present: true } });
  expect(party.view.members.map(({ id }) => id)).toEqual([Ben, Cy]);
  expect(summary(party.room).people).toBe(2);
  expect(summary(party.room)).not.toHaveProperty("inviter");
});

test("only the owner presents, and only in place of playing", () => {
  const party = new Party();
  expect(["Ann", "Ben", "Stranger"].map((who) => party.present(who))).toEqual([
    "already-seated",
    "not-host",
    "not-host",
  ]);
  expect(party.try("Ann", "show-names", { shown: false })).toBe("not-host");
});

test("a presenter gets no seat by any message, and the room never falls to a pupil", () => {
  const party = lesson();
  const { Teacher, Ben } = party.ids;
  party.drop("Ben").wait(MINUTE);
  const { members, ownerToken } = party.room;
  party.try("Teacher", "add-guest", { name: "Tot" });
  party.try("Teacher", "claim", { member: Ben });
  party.try("Teacher", "sit-out", { member: Teacher, out: false });
  party.try("Teacher", "rename", { name: "Miss" });
  party.try("Teacher", "leave");
  expect(party.room).toMatchObject({ members, ownerToken });

  party.drop("Teacher").wait(MINUTE);
  expect(party.host).toBe("Cy");
  expect(party.try("Cy", "claim", { member: Teacher })).toBe("no-such-member");
  expect(party.try("Cy", "show-names", { shown: true })).toBe("not-host");
});

test("a presenter who hands over in mid-race has no more say, and the race goes on with names shown", () => {
  const party = lesson().race().do("Teacher", "pause", { paused: true });
  party.do("Teacher", "make-host", { member: party.ids.Cy });
  expect([party.view.owner, party.view.presenter, party.names]).toEqual([party.ids.Cy, undefined, ["Ben", "Cy"]]);
  expect(party.present("Teacher")).toBe("not-host");
  expect(party.do("Cy", "pause", { paused: false }).wait(10 * SECOND).game.status).toBe("playing");
});

test("a pupil who stands in sets their own helping hand, and changes no classmate", () => {
  const party = lesson().drop("Teacher").wait(MINUTE);
  const { Ben, Cy } = party.ids;
  party.do("Ben", "set-help", { member: Ben, help: 1 });
  expect([party.host, party.view.members[0].help]).toEqual(["Ben", 1]);
  expect([
    party.try("Ben", "set-help", { member: Cy, help: 2 }),
    party.try("Ben", "rename", { member: Cy, name: "Rude" }),
    party.try("Ben", "set-mark", { member: Cy, mark: null }),
  ]).toEqual(Array(3).fill("not-host"));
});

test("a presenter may talk for an hour, and is not called", () => {
  const party = lesson().wait(60 * MINUTE);
  expect(party.view).not.toHaveProperty("callableAt");
  expect(party.try("Ben", "call", { member: party.ids.Teacher })).toBe("no-such-member");
  expect(party.host).toBe("Teacher");
});

test("after a restart, a presenter is back in a locked room with the race as it was", () => {
  const party = lesson().race().do("Teacher", "lock", { locked: true }).outage(MINUTE);
  party.join("Ben");
  party.wait(5 * SECOND).present("Teacher");
  party.join("Cy");
  expect(party.wait(SECOND * 10).host).toBe("Teacher");
  expect(party.game.status).toBe("playing");
  expect(party.seenBy("Teacher").board).toBeUndefined();
});

test("a presenter sees no hidden hand", () => {
  const party = lesson(undefined, { game: "matchstix" }).deal({ version: "standard", open: false });
  expect(party.seenBy("Ben").game).not.toEqual(party.game);
  expect(party.seenBy("Teacher").game).toEqual(party.game);
});

test("a presenter's players take Solitary in turns, and no bot does", () => {
  const party = lesson(undefined, { game: "matchstix" }).do("Teacher", "add-bot", { level: "easy" });
  expect([1, 2, 3].map(() => party.deal({ version: "solitary" }).seated)).toEqual([["Ben"], ["Cy"], ["Ben"]]);
});

test("nothing that a room tells has a typed name in it, until the presenter turns them on", () => {
  const party = lesson(["Typed1", "Typed2"]).bring("Typed1", "Typed3");
  party.do("Typed2", "set-mark", { mark: null }).do("Typed2", "rename", { name: "Typed4" }).deal().finish();
  const everything = () =>
    JSON.stringify([
      party.sent.map((sent) => sent?.everyone),
      party.seenBy("Teacher"),
      recordMessage(party.room, null),
      lastGameMessage(party.room, null, party.now),
      summary(party.room),
    ]);
  expect(everything()).not.toContain("Typed");
  expect(party.names).toEqual(party.view.members.map(({ mark }) => mark));

  party.do("Teacher", "show-names", { shown: true });
  expect(party.names).toEqual(["Typed1", "Typed4", "Typed3"]);
  expect(party.view.evening.standings[0].name).toContain("Typed");
});

test("a name that the presenter gives is shown, until its bearer types another", () => {
  const party = lesson();
  for (let number = 1; number <= 30; number++)
    party.do("Teacher", "rename", { member: party.ids.Ben, name: `B${number}` });
  expect(party.member("Ben").name).toBe("B30");
  party.do("Ben", "rename", { name: "Rude" });
  expect(party.member("Ben").name).toBe(party.member("Ben").mark);
});

test("48 pupils each have a picture of their own, and the rest share one under a number", () => {
  const party = lesson(Array.from({ length: 100 }, (_, index) => `P${index}`));
  const { members } = party.view;
  expect(new Set(members.slice(0, 48).map(({ mark }) => mark)).size).toBe(48);
  expect(members.slice(48, 96).map(({ name }) => name)).toEqual(members.slice(48, 96).map(({ mark }) => `${mark} 2`));
  expect(new Set(party.names).size).toBe(100);
});
