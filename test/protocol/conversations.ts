// What any room says and does, wherever it runs. The Durable Object and the room in the page both answer to it.
import { describe, expect, test } from "vitest";
import { newToken } from "../support/client.ts";

const reasonOf = async (client, message) => (await client.ask(message))?.reason;
const updates = (client) => client.messages.filter(({ type }) => type === "update");
const flip = (client, card) => client.ask({ type: "move", turn: client.game.turn, move: { card } });

/** `ageDrops` makes it that much longer ago that anyone's connection dropped. */
export function testTheProtocol({ connect, create, storedRoom, ageDrops }) {
  const join = async (code, name, token = newToken()) =>
    Object.assign(await connect(code), { token }).do({ type: "join", token, name });
  const watch = async (code) => (await connect(code)).do({ type: "watch" });
  const host = async (token = newToken()) => join(await create("match-maker", token), "Ann", token);

  async function gameOfTwo() {
    const ann = await host();
    const { code } = ann.room;
    const [ben, tv] = [await join(code, "Ben"), await watch(code)];
    await ann.do({ type: "start" });
    await ann.do({ type: "deal", options: { level: "easy", clock: "off" } });
    await Promise.all([ben, tv].map((client) => client.until(() => client.game)));
    const [active, other] = ann.game.active === ann.you ? [ann, ben] : [ben, ann];
    return { code, ann, ben, tv, active, other };
  }

  test("a seat that is given moves each of the claimant's tabs in one update, and the old token is a stranger's", async () => {
    const { code, ann, ben } = await gameOfTwo();
    ben.send({ type: "leave" });
    await ann.until(({ room }) => room.members[1].left);
    const spare = await join(code, "Ben");
    const tab = await join(code, "Ben", spare.token);
    await spare.do({ type: "claim", member: ben.you });
    await ann.do({ type: "give-seat", member: ben.you, to: spare.you });
    for (const client of [spare, tab]) {
      await client.until(({ you }) => you === ben.you);
      const first = updates(client).find(({ room }) => room?.members.length === 2);
      expect(first).toMatchObject({ you: ben.you, game: { status: "playing" } });
    }
    await tab.do({ type: "rename", name: "Benny" });
    const old = await join(code, "Ben", ben.token);
    expect(old.room.members.map(({ id, name }) => [id, name]).slice(1)).toEqual([
      [ben.you, "Benny"],
      [old.you, "Ben"],
    ]);
  });

  describe("a connection", () => {
    test("hears nothing before it joins, and then everything", async () => {
      const ann = await host();
      const stranger = await connect(ann.room.code);
      await ann.do({ type: "add-bot", level: "easy" });
      expect(await reasonOf(stranger, { type: "sync" })).toBe("not-joined");
      expect(updates(stranger)).toEqual([]);

      await stranger.do({ type: "join", token: newToken(), name: "Ben" });
      expect(updates(stranger)).toEqual([
        { type: "update", now: expect.any(Number), you: "m3", room: expect.any(Object), game: null },
      ]);
    });

    test("is later sent only the parts that changed", async () => {
      const { active, tv } = await gameOfTwo();
      await flip(active, 0);
      await tv.until(() => tv.game.up.length);
      expect(Object.keys(updates(tv).at(-1))).toEqual(["type", "now", "game", "events"]);
    });

    test("is answered even when its message had nothing to change", async () => {
      const ann = await host();
      await ann.do({ type: "lock", locked: false });
      expect(updates(ann)).toHaveLength(2);
    });

    test("that watches may only sync", async () => {
      const tv = await watch((await host()).room.code);
      expect(tv.you).toBeNull();
      expect(await reasonOf(tv, { type: "start" })).toBe("not-joined");
      expect(await reasonOf(tv, { type: "join", token: newToken(), name: "TV" })).toBe("not-joined");
      expect(await tv.ask({ type: "sync" })).toBeNull();
    });

    test("cannot join twice, or take a seat by a member's public id", async () => {
      const ann = await host();
      expect(await reasonOf(ann, { type: "join", token: newToken(), name: "Ann" })).toBe("bad-message");
      const thief = await connect(ann.room.code);
      expect(await reasonOf(thief, { type: "join", token: ann.you, name: "Ann" })).toBe("bad-message");
      await thief.do({ type: "join", token: ann.you.padEnd(16, "_"), name: "Ann", member: ann.you, you: ann.you });
      expect(thief.you).not.toBe(ann.you);
    });
  });

  describe("a refusal", () => {
    test("gives the first reason that applies, to its sender alone, and changes nothing", async () => {
      const { code, ann, ben, tv, active, other } = await gameOfTwo();
      const stranger = await connect(code);
      const before = await storedRoom(code);
      const heard = tv.messages.length;
      const move = (card, turn = ann.game.turn) => ({ type: "move", turn, move: { card } });

      expect(await reasonOf(stranger, { type: "deal", options: { level: "silly" } })).toBe("bad-message");
      expect(await reasonOf(stranger, { type: "deal", options: { level: "easy" } })).toBe("not-joined");
      expect(await reasonOf(ben, { type: "deal", options: { level: "easy", rounds: 2 } })).toBe("bad-message");
      expect(await reasonOf(ben, { type: "deal", options: { level: "easy" } })).toBe("not-host");
      expect(await reasonOf(ann, { type: "deal", options: { level: "easy" } })).toBe("wrong-phase");
      expect(await reasonOf(other, move(999, 0))).toBe("stale");
      expect(await reasonOf(other, move(999))).toBe("not-your-turn");
      expect(await reasonOf(active, move(999))).toBe("illegal-move");
      expect(await reasonOf(active, move(-1))).toBe("illegal-move");
      expect(await reasonOf(active, move(1.5))).toBe("bad-message");
      expect(await reasonOf(active, move("1"))).toBe("bad-message");

      expect(await storedRoom(code)).toEqual(before);
      expect(tv.messages).toHaveLength(heard);
    });

    test.each([
      ["text that is not JSON", "hello"],
      ["bytes", new Uint8Array([1, 2, 3])],
      ["deep nesting", `{"type":"sync","deep":${"[".repeat(1500)}${"]".repeat(1500)}}`],
    ])("answers %s, and the connection lives on", async (_, data) => {
      const ann = await host();
      ann.socket.send(data);
      await ann.do({ type: "start" });
      const unnumbered = ann.messages.filter(({ type, ref }) => type === "refused" && ref === undefined);
      expect(unnumbered).toMatchObject([{ reason: "bad-message", message: expect.any(String) }]);
      expect(ann.room.phase).toBe("table");
    });
  });

  describe("going", () => {
    test("leaving closes all of a person's connections, and the same token can come back", async () => {
      const ann = await host();
      const ben = await join(ann.room.code, "Ben");
      const secondTab = await join(ann.room.code, "Ignored", ben.token);
      ben.send({ type: "leave" });
      for (const tab of [ben, secondTab]) expect(await tab.until(() => tab.closeCode)).toBe(4000);
      await ann.until(() => ann.room.members.length === 1);
      expect((await join(ann.room.code, "Ignored", ben.token)).room.members[1]).toMatchObject({
        id: ben.you,
        name: "Ben",
      });
    });

    test("a removed person is cut off, and their token is barred", async () => {
      const ann = await host();
      const ben = await join(ann.room.code, "Ben");
      await ann.do({ type: "remove", member: ben.you });
      expect(await ben.until(() => ben.closeCode)).toBe(4001);
      expect(await reasonOf(await connect(ann.room.code), { type: "join", token: ben.token, name: "Ben" })).toBe(
        "removed",
      );
    });

    test("closing one of two connections changes nothing", async () => {
      const ann = await host();
      await join(ann.room.code, "Ann", ann.token);
      const before = await storedRoom(ann.room.code);
      ann.socket.close(1000);
      await ann.until(() => ann.closeCode);
      expect(await storedRoom(ann.room.code)).toEqual(before);
    });

    test("closing the last one starts the grace period, and after it the others see them away", async () => {
      const ann = await host();
      const ben = await join(ann.room.code, "Ben");
      const { code } = ann.room;
      const presence = async () => (await storedRoom(code)).members[1].presence;
      const closedAt = Date.now();
      ben.socket.close(1000);
      await expect.poll(presence).toMatchObject({ kind: "dropped" });
      expect((await presence()).since).toBeGreaterThanOrEqual(closedAt);

      await ageDrops(code, 9700);
      await ann.until(() => ann.room.members[1]?.present === false);
      expect(updates(ann).at(-1).now).toBeGreaterThanOrEqual((await presence()).since + 10_000);
    });
  });

  test("the record is kept until the game is over, and no token is ever sent", async () => {
    const { code, ann, ben, tv, active } = await gameOfTwo();
    expect(await reasonOf(ann, { type: "get-record" })).toBe("wrong-phase");
    await tv.do({ type: "sync", record: true });
    expect(tv.messages.filter(({ type }) => type === "record")).toEqual([]);

    const { cards } = (await storedRoom(code)).stage.state;
    for (const picture of new Set(cards)) {
      await flip(active, cards.indexOf(picture));
      await flip(active, cards.lastIndexOf(picture));
    }
    await ann.do({ type: "get-record" });
    await tv.do({ type: "sync", record: true });
    const [forAnn, forTv] = [ann, tv].map(({ messages }) => messages.find(({ type }) => type === "record"));
    expect(forAnn).toMatchObject({ game: "match-maker", players: [{ name: "Ann" }, { name: "Ben" }] });
    expect(forTv).toEqual(forAnn);
    expect(JSON.stringify(forAnn)).not.toContain(code);
    const everything = JSON.stringify([ann, ben, tv].map(({ messages }) => messages));
    for (const { token } of [ann, ben]) expect(everything).not.toContain(token);
  });

  test("the token that made the room becomes host, even if a guest was quicker", async () => {
    const token = newToken();
    const code = await create("match-maker", token);
    const guest = await join(code, "Ben");
    await guest.do({ type: "lock", locked: true });
    const founder = await join(code, "Ann", token);
    expect(founder.room.host).toBe(founder.you);
  });
}
