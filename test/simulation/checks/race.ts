// A race: its clock, its end and its places, and that each board stays with its racer.
import { isDeepStrictEqual } from "node:util";
import * as v from "valibot";
import { GAMES } from "../../../src/games/list.ts";
import { allBoards, findBoard } from "../../../src/room/boards/boards.ts";
import { recordMessage, wholeUpdate } from "../../../src/room/views.ts";
import { KNOWN_OF } from "../games.ts";
import { playingDevices } from "../interruptions.ts";
import { must } from "./must.ts";
import { mentions } from "./traffic.ts";

export function checkRace(step, notes) {
  const { deed, before, after, room } = step;
  const isDeal = deed.message?.type === "deal" && !deed.refused;
  const boards = allBoards(room);
  if (isDeal) {
    must(boards[0].turn > notes.highestTurn, "turn numbers never go back, and each deal has a new one");
    must(after.game.startedAt === step.now + 3000, "a race starts after a count of three");
  } else if (before.game.result) must(before.game.result.endedAt === after.game.result.endedAt, "a result stands");
  else checkProgress(step);
  notes.highestTurn = Math.max(...boards.map(({ turn }) => turn));
  notes.boards = boards;

  const first = Math.min(...after.game.times.map((time) => time ?? Infinity));
  const limit = Math.min(600_000, first + Math.max(first, 30_000));
  must(after.game.limit === limit, "the first finisher leaves the others as long again, and at least 30 s");
  if (!after.game.result) checkRunning(step);
  else if (before.room.phase === "playing") checkEnd(step);
}

/** The refusal that a move is due, going by the boards as they were. */
export function reasonDueInRace({ from, message }, { room, game }, { boards }) {
  if (message.type !== "move" || game.status !== "playing") return "wrong-phase";
  const seat = room.seats.indexOf(from);
  if (seat < 0 || !playingDevices({ room, game }).includes(from)) return "not-your-turn";
  if (message.turn !== boards[seat].turn) return "stale";
  return game.times[seat] === null ? null : "not-your-turn";
}

const timeRaced = ({ startedAt, pausedAt, pausedFor = 0, result }, now) =>
  (result?.endedAt ?? pausedAt ?? now) - startedAt - pausedFor;

/** Those who have yet to finish, but for those who have gone for good or sit out. */
function stillRacing(views) {
  const { room, game } = views;
  const unfinished = room.members.filter(({ id }) => game.times[room.seats.indexOf(id)] === null);
  return unfinished.filter(
    ({ id, bot, left, removed }) => bot || (!left && !removed && playingDevices(views).includes(id)),
  );
}

/** Someone who drops keeps the closing clock, and nobody waits for someone who was gone before the deal. */
function mayYetFinish({ after, now, attendance }) {
  const sinceTheDeal = now - after.game.startedAt + 3000;
  return stillRacing(after).some(({ id, present }) => present || attendance.absence(id) <= sinceTheDeal);
}

function checkProgress({ deed, before, after, now, attendance, isOutage, silentSince }) {
  const [was, is] = [before.game, after.game];
  for (const [seat, id] of after.room.seats.entries()) {
    if (attendance.isRemoved(id)) must(!is.progress[seat] && !is.times[seat], "someone who was removed wins nothing");
    if (attendance.isRemoved(id) || deed.admitted === id) continue;
    const isBot = after.room.members.some((member) => member.id === id && member.bot);
    const mayHaveMoved = isBot ? is.status !== "paused" || was.status !== "paused" : deed.from === id;
    const gained = is.progress[seat] - was.progress[seat];
    must(gained === 0 || (gained > 0 && mayHaveMoved), "only a racer's own moves change their progress");
    must((is.progress[seat] === is.goal) === (is.times[seat] !== null), "whoever reaches the goal has a time");
    if (was.times[seat] !== null) must(is.times[seat] === was.times[seat], "a finisher's time stands");
    else if (!isBot && is.times[seat] !== null)
      must(is.times[seat] === timeRaced(was, now), "a time has no pause in it");
  }
  const gained = timeRaced(is, now) - timeRaced(was, isOutage ? before.now : now);
  if (isOutage) must(gained <= 0, "an outage costs a racer no time");
  else if (!is.result)
    must(gained === 0 || (silentSince && gained < 0), "a race's time stands still in a pause, and only then");
}

function checkRunning(step) {
  const { deed, after, now, alarmAt, sockets } = step;
  const { game } = after;
  const isConnected = (id) => sockets.some(({ you }) => you === id);
  const isAttended = playingDevices(after).some(isConnected);
  const time = timeRaced(game, now);
  must(
    game.times.every((finish) => finish === null || finish <= time),
    "a race is never taken back past a finish",
  );
  if (game.status === "paused") {
    const isAwaited = ({ id, bot }) => !bot && !isConnected(id);
    const hasCause = game.pausedBy || !isAttended || stillRacing(after).some(isAwaited);
    must(game.pausedBy || !isAttended || alarmAt <= now + 10_000, "the wait for the others runs from the first return");
    return must(hasCause && game.deadline === null, "a race waits only for its host, or for those who were cut off");
  }
  must(isAttended, "a race stops while no racer is connected");
  must((game.status === "starting") === time < 0, "a race is played once its count is over");
  must(
    game.status === "starting" || ((time < game.limit || deed.admitted) && mayYetFinish(step)),
    "a race ends when it should",
  );
  return must(alarmAt <= Math.max(now + 1, now - time + (time < 0 ? 0 : game.limit)), "a running game has a wake-up");
}

function checkEnd(step) {
  const { deed, after, room, attendance } = step;
  const { result, limit, progress, times } = after.game;
  const time = timeRaced(after.game);
  const isDue = deed.message?.type === "end-race" || time >= limit || !mayYetFinish(step);
  must(isDue, "a race ends only on time, by its host, or with nobody left to finish");

  const isAhead = (one, other) =>
    one.time !== null
      ? one.time < (other.time ?? Infinity)
      : other.time === null && (one.score - other.score || other.slips - one.slips) > 0;
  const rules = GAMES[room.game];
  for (const [seat, id] of after.room.seats.entries()) {
    const board = findBoard(room, id);
    for (const player of after.game.teams?.[id] ?? [id]) {
      const line = result.places.find(({ member }) => member === player);
      must(
        Boolean(line) === (board.moves > 0 && !attendance.isRemoved(player)),
        "those who played are placed, and nobody else",
      );
      if (!line || attendance.isRemoved(id)) continue;
      const place = 1 + result.places.filter((other) => isAhead(other, line)).length;
      const isRight = line.place === place && line.score === progress[seat] && line.time === times[seat];
      must(isRight, "racers are placed by time, and then by progress and slips");
    }
    const { record } = JSON.parse(JSON.stringify(recordMessage(room, id)));
    const last = rules.replay(v.parse(rules.recordSchema, record), [id])?.at(-1).state;
    const { lights: _, ...played } = board.state;
    must(isDeepStrictEqual(last, played), "a racer's record replays to their own board");
  }
}

export function checkWhatRacersWereSent({ after, room, now, sockets, sent, tickAt }) {
  const { seats } = after.room;
  const { secrets } = KNOWN_OF[room.game];
  for (const [text, { update, viewers }] of sent) {
    must(!text.includes("secret-token"), "no message holds a token");
    const { board, events } = update;
    for (const viewer of viewers) {
      const own = findBoard(room, viewer);
      const isOwn = own && !mentions([withoutPauser(board), events], new Set(seats.filter((seat) => seat !== viewer)));
      must((!board && !events) || isOwn, "no board reaches anyone but its racer");
      const isOnShow = (secret) => mentions(own?.lock?.shown, new Set([secret]));
      const hidden = (own && secrets?.(own.state, [viewer]).filter((secret) => !isOnShow(secret))) || [];
      must(!mentions([board, events], new Set(hidden)), "no message holds a hidden card");
    }
  }

  const [wholeRoom, wholeGame] = [JSON.stringify(after.room), JSON.stringify(after.game)];
  must(tickAt === Infinity || tickAt < now + 3000, "the standings are never held back for long");
  for (const { you, picture } of sockets) {
    const board = JSON.parse(picture.board ?? "null");
    const shown = board?.next && now >= board.deadline ? board.next : board;
    const due = seats.includes(you) ? wholeUpdate(room, you, now).board : null;
    const addsUp = picture.room === wholeRoom && (picture.game === wholeGame || tickAt < Infinity);
    must(
      addsUp && JSON.stringify(shown) === JSON.stringify(due),
      "the updates that a client was sent add up to the whole views",
    );
  }
}

const withoutPauser = (board) => ({ ...board, pausedBy: null });
