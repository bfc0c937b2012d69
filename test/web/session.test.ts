// The session, on a line whose far end is the test.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { refuse } from "../../src/protocol/refusals.ts";
import { createSession, translateRefusal } from "../../web/session/session.ts";
import { showToast } from "../../web/ui/toast.tsx";

vi.mock("../../web/ui/toast.tsx", { spy: true });

const ROOM = { phase: "playing", members: [{ id: "me" }, { id: "ben" }, { id: "bot", bot: "easy" }] };
const GAME = { status: "playing", active: "me", turn: 1, deadline: null, startedAt: 1 };

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  vi.stubGlobal("window", globalThis);
  vi.stubGlobal("document", { hidden: false });
  const events = new EventTarget();
  for (const name of ["addEventListener", "dispatchEvent"]) vi.stubGlobal(name, events[name].bind(events));
  showToast.mockClear();
});
afterEach(() => vi.useRealTimers());

function open(type = "join", isRemote = false, hello = {}) {
  const sent = [];
  let listener = null;
  const line = {
    isRemote,
    send: (text) => sent.push(JSON.parse(text)),
    expectAnswer() {},
    retryLater: vi.fn(() => listener.dropped()),
    close: vi.fn(),
  };
  const session = createSession(
    (given) => {
      listener = given;
      return line;
    },
    { type, ...hello },
  );
  session.open();
  listener.opened();
  const tell = (message) => listener.heard(JSON.stringify(message));
  const you = type === "join" ? "me" : null;
  const show = (game, events) =>
    tell({ type: "update", now: performance.now(), you, room: ROOM, game: { ...GAME, ...game }, events });
  return { session, line, listener, sent, tell, show };
}

test("a move is settled by its own answer, and not by what someone else caused", async () => {
  const { session, listener, sent, tell, show } = open();
  show();
  const outcomes = [];
  for (const card of [0, 1, 2]) session.move({ card }).then((done) => outcomes.push([card, done]));
  show({ turn: 2 }, [{ auto: true }]);
  await vi.advanceTimersByTimeAsync(0);
  expect(outcomes).toEqual([]);

  tell({ ...refuse("stale", "stale"), ref: sent[1].ref });
  tell({ type: "done", ref: sent[2].ref });
  listener.dropped();
  await vi.advanceTimersByTimeAsync(0);
  expect(Object.fromEntries(outcomes)).toEqual({ 0: false, 1: true, 2: false });
});

test("a tap that is doubled before its answer comes is sent once, unless two of it mean more", () => {
  const { session, listener, sent, tell, show } = open();
  show();
  const sentBy = (...types) => {
    sent.length = 0;
    for (const type of types) session.send({ type });
    return sent.map(({ type }) => type);
  };
  expect(sentBy("add-bot", "add-bot", "start", "sync", "start")).toEqual(["add-bot", "add-bot", "start", "sync"]);
  tell({ type: "done", ref: sent[2].ref });
  expect(sentBy("start", "to-lobby", "start")).toEqual(["start", "to-lobby", "start"]);
  listener.dropped();
  show();
  expect(sentBy("start")).toEqual(["start"]);
});

test("an update that says nothing new leaves the frame and the room as they are", () => {
  const { session, show } = open();
  show();
  show({ turn: 2 }, [{ type: "flipped" }]);
  const [frame, room] = [session.frame.value, session.room.value];
  show({ turn: 2 });
  expect(session.frame.value).toBe(frame);
  expect(session.room.value).toBe(room);
  show({ turn: 3 });
  expect(session.frame.value.before).toBe(frame.view);
});

const [IDLE, STEADY] = [{ type: "heartbeat" }, { type: "heartbeat", steady: true }];

test("a member promises heartbeats only in a game and in view, and takes the promise back at once", () => {
  const { sent, tell, show, listener } = open("join", true);
  const sentWithin = (seconds, happen) => {
    sent.length = 0;
    happen();
    vi.advanceTimersByTime(seconds * 1000);
    return sent;
  };
  const setHidden = (hidden) => () => {
    document.hidden = hidden;
    dispatchEvent(new Event("visibilitychange"));
  };
  expect(sentWithin(8, show)).toEqual([STEADY, STEADY, STEADY]);
  expect(sentWithin(30, setHidden(true))).toEqual([IDLE, IDLE]);
  expect(sentWithin(0, () => tell({ type: "probe" }))).toEqual([IDLE]);
  expect(sentWithin(4, setHidden(false))).toEqual([STEADY, STEADY]);
  expect(sentWithin(0, () => tell({ type: "probe" }))).toEqual([STEADY]);
  expect(sentWithin(30, () => tell({ type: "update", room: { phase: "over" } }))).toEqual([IDLE, IDLE]);
  expect(sentWithin(60, listener.dropped)).toEqual([]);
});

test.each([
  ["a watcher", "watch", true],
  ["a room on the device", "join", false],
])("%s needs no heartbeat, and a probe is answered without a promise", (_, type, isRemote) => {
  const { sent, tell, show } = open(type, isRemote);
  show();
  tell({ type: "probe" });
  vi.advanceTimersByTime(3_600_000);
  expect(sent.slice(1)).toEqual([IDLE]);
});

test("a stuck room, which refuses every heartbeat, is complained of once", async () => {
  const { tell, show } = open("join", true);
  show();
  for (let beats = 0; beats < 3; beats++) tell(refuse("server-error", "server-error"));
  await vi.advanceTimersByTimeAsync(0);
  expect(showToast).toHaveBeenCalledTimes(1);
});

test("a knock is repeated until it is answered, and a later connection brings the pass and does not knock", () => {
  const { session, listener, sent, tell } = open("watch", true, { knock: true });
  tell(refuse("locked", "knocked-unheard"));
  vi.advanceTimersByTime(3000);
  tell(refuse("locked", "knocked"));
  expect([session.obstacle.value, sent.map(({ knock }) => knock)]).toEqual(["knocked", [true, true]]);

  tell({ type: "update", now: 0, you: null, pass: "secret", room: ROOM });
  vi.advanceTimersByTime(60_000);
  listener.dropped();
  listener.opened();
  expect(sent.slice(2)).toEqual([{ type: "watch", pass: "secret", features: ["probe", "done", "choosing", "door"] }]);
});

test.each([
  ["at the door is turned away", false, { kind: "turned-away" }],
  ["who was let in is removed", true, { kind: "closed", closeCode: 4001 }],
])("someone %s", (_, isLetIn, ending) => {
  const { session, listener, show } = open("join", true, { knock: true });
  if (isLetIn) show();
  listener.ended(4001);
  expect(session.ending.value).toEqual(ending);
});

test("a room that fails or is full is told from being offline, and is tried again", () => {
  const { session, line, listener, tell, show } = open("watch");
  const after = (happen) => {
    happen();
    return session.obstacle.value;
  };
  expect(after(() => tell(refuse("room-full", "too-many-watchers", { most: 500 })))).toBe("full");
  expect(after(() => tell(refuse("server-error", "server-error")))).toBe("trouble");
  expect(after(() => listener.dropped(1006))).toBeNull();
  expect(after(() => listener.dropped(4003))).toBe("full");
  expect(after(() => listener.dropped(1011))).toBe("trouble");
  expect(after(show)).toBeNull();
  expect([line.retryLater.mock.calls.length, line.close.mock.calls.length, session.ending.value]).toEqual([2, 0, null]);
});

test("a refusal is worded by its code, or by the room if the code is from a later release", async () => {
  const refusal = { ...refuse("too-many-bots", "too-many-bots", { most: 3 }), message: "The room's words." };
  expect(await translateRefusal(refusal, "en-GB")).toBe("A room has at most 3 bots.");
  expect(await translateRefusal({ ...refusal, code: "yet-to-come" }, "en-GB")).toBe("The room's words.");
});

test("a racer's miss turns back at its deadline with no update, and a move carries the board's turn", async () => {
  const { session, sent, tell, show } = open();
  show({ kind: "race", active: null });
  const next = { ...GAME, turn: 7, up: [] };
  const locked = { ...next, status: "showing-miss", up: [1, 2], deadline: performance.now() + 1000, next };
  tell({ type: "update", now: performance.now(), board: locked });
  await vi.advanceTimersByTimeAsync(999);
  tell({ type: "update", now: performance.now(), game: { ...GAME, kind: "race", progress: [1] } });
  expect(session.board.value.view).toEqual(locked);

  await vi.advanceTimersByTimeAsync(1);
  expect(session.board.value).toEqual({ view: next, events: [], before: locked });
  session.move({ card: 3 });
  expect(sent.at(-1)).toMatchObject({ type: "move", turn: 7 });
});

test("a pause holds a racer's lock, and a whole update with no board takes the board away", async () => {
  const { session, tell, show } = open();
  show({ kind: "race", active: null });
  const now = performance.now();
  tell({ type: "update", now, board: { ...GAME, status: "showing-miss", deadline: now + 1000, next: GAME } });
  tell({ type: "update", now, board: { ...GAME, status: "paused" } });
  await vi.advanceTimersByTimeAsync(2000);
  expect(session.board.value.view.status).toBe("paused");
  show();
  expect(session.board.value).toBe(null);
});
