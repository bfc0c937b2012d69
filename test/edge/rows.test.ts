// Rows as SQLite counts them, the alarm's among them, with the runtime's own alarms, timers and eviction.
import { afterEach, expect, test, vi } from "vitest";
import { alarmOf, connect, create, evict, flip, inRoom, storedRoom } from "./support.ts";

const FEATURES = ["probe"];

afterEach(() => vi.restoreAllMocks());

/** The count starts again whenever the room wakes. */
const rowsOf = (code) => inRoom(code, ({ storage }) => storage.sql.exec("SELECT total_changes() AS rows").one().rows);

async function rowsFor(code, happen) {
  const before = await rowsOf(code);
  await happen();
  return (await rowsOf(code)) - before;
}

async function gameOfCurrentPages(options) {
  const tokens = [crypto.randomUUID(), crypto.randomUUID()];
  const code = await create("match-maker", tokens[0]);
  const players = [];
  for (const token of tokens) {
    const client = Object.assign(await connect(code), { token });
    players.push(await client.do({ type: "join", token, name: "Sam", features: FEATURES }));
  }
  const [ann] = players;
  await ann.do({ type: "start" });
  await ann.do({ type: "deal", options });
  for (const player of players) await player.until(() => player.game);
  const [active, next] = ann.game.active === ann.you ? players : players.toReversed();
  const { cards } = (await storedRoom(code)).stage.state;
  return { code, ann, active, next, wrongCard: cards.findIndex((picture) => picture !== cards[0]) };
}

/** The room's clock stands at the miss's deadline, so its timer is on time however busy the machine is. */
async function missAndTurnBack({ code, active, next, wrongCard }) {
  await flip(active, 0);
  const now = vi.spyOn(Date, "now").mockReturnValue(Date.now());
  await flip(active, wrongCard);
  now.mockReturnValue((await storedRoom(code)).stage.timer.until);
  await next.until(() => next.game.active === next.you);
  now.mockRestore();
}

test.each(["normal", "off"])(
  "with the clock %s, two flips and their turning back are three rows, and move no alarm",
  async (clock) => {
    const table = await gameOfCurrentPages({ level: "easy", clock });
    const { code, next } = table;
    const alarm = await alarmOf(code);
    expect(await rowsFor(code, () => missAndTurnBack(table))).toBe(3);
    const seen = next.game;

    await evict(code);
    expect(await rowsFor(code, () => next.do({ type: "sync" }))).toBe(0);
    expect(next.game).toEqual(seen);
    expect(await rowsFor(code, async () => expect(await flip(next, 0)).toBeNull())).toBe(1);
    expect(await alarmOf(code)).toBe(alarm);
  },
);

test("a reaction, a TV and a message that changes nothing are no row", async () => {
  const { code, ann } = await gameOfCurrentPages({ level: "easy", clock: "off" });
  await evict(code);
  const rows = await rowsFor(code, async () => {
    await ann.do({ type: "react", reaction: "laugh" });
    await ann.do({ type: "lock", locked: false });
    await (await connect(code)).do({ type: "watch" });
  });
  expect(rows).toBe(0);
});
