// Calling someone idle: who can be called, by whom and when, and what comes of it.
import { deviceOf, playingDevices } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkCalls(step, notes) {
  const { deed, before, after, now } = step;
  const message = deed.refused ? undefined : deed.message;
  const [was, is] = [before.room.call, after.room.call];
  const awaited = awaitedIn(after);
  const device = deviceOf(after.room, awaited);
  const callers = step.sockets.some(({ you }) => you) ? callersOf(after, device) : [];

  if (message?.type === "call" && !was) {
    must(
      message.member === awaited && callers.includes(deed.from),
      "only those kept waiting call, and only for who is",
    );
    must(
      now - notes.idle.since >= 60_000 * notes.idle.minutes,
      "a call needs a minute's idling, and more after an answer",
    );
    must(is?.member === awaited && is.by === deed.from && is.until === now + 20_000, "a call gives 20 s to answer");
  } else must(!is || is.until === was?.until, "a call is begun only by a caller, and never lengthened");

  // A reaction, a lift or a choice is passed on, and never reaches the stored room. Nor does what changes nothing, unless it ends a call.
  const counts =
    message &&
    !["react", "lift", "choosing", "turn-away"].includes(message.type) &&
    deed.admitted !== null &&
    (was || step.changedRoom);
  const isAnswer = counts && deed.kind === "message" && deed.from === device;
  const isSameWait = notes.idle?.awaited === awaited && notes.idle.turn === step.room.turn && !step.isOutage;
  if (!awaited || callers.length === 0) notes.idle = null;
  else if (!isSameWait) notes.idle = { awaited, turn: step.room.turn, since: now, minutes: 1 };
  else if (isAnswer)
    Object.assign(notes.idle, { since: now, minutes: Math.min(5, notes.idle.minutes + (was ? 1 : 0)) });

  const callableAt = after.game?.callableAt ?? after.room.callableAt;
  const due = notes.idle ? notes.idle.since + 60_000 * notes.idle.minutes : undefined;
  must(callableAt === due, "whoever holds the table up can be called, and everyone is told from when");
  must(!is || (!isAnswer && now < is.until && step.alarmAt <= is.until), "a call ends with an answer, or on time");
  if (was && notes.idle && isSameWait && !isAnswer && now < was.until) must(is, "nobody else can answer a call");
  checkWhoSitsOut(step, message);
}

/** The device whose call ran out in this step, if one did. Whoever went away meanwhile is dealt with as that. */
export function unansweredIn({ deed, before, after, now }) {
  const { call } = before.room;
  if (deed.kind !== "alarm" || !call || now < call.until) return null;
  const device = deviceOf(before.room, call.member);
  const isHere = (id) => after.room.members.some((member) => member.id === id && member.present);
  const members = before.room.members.map((member) => ({ ...member, present: isHere(member.id) }));
  const stillAwaited = before.game?.active || before.room.host === device;
  return stillAwaited &&
    isHere(device) &&
    callersOf({ ...before, room: { ...before.room, members } }, device).length > 0
    ? device
    : null;
}

function checkWhoSitsOut(step, message) {
  if (["sit-out", "give-seat", "add-guest"].includes(message?.type)) return;
  const idler = unansweredIn(step);
  for (const { id, out, removed } of step.after.room.members) {
    const was = step.before.room.members.find((member) => member.id === id);
    const isDue = was?.out || (!removed && deviceOf(step.after.room, id) === idler);
    must(!was || out === isDue, "a call with no answer sits that device out, and nobody else");
  }
}

function awaitedIn({ room, game }) {
  const isPersonHere = (id) => room.members.some((member) => member.id === id && member.present && !member.bot);
  if (room.drawing?.deadline) return null;
  const isMoving = room.phase === "playing" && (game.kind === "race" ? !game.pausedBy : game.status !== "paused");
  const id = isMoving ? game.status === "playing" && game.deadline === null && game.active : room.host;
  return isPersonHere(id) ? id : null;
}

/** The devices of the other players, or with none, of those waiting to play. */
function callersOf(views, awaited) {
  const { room } = views;
  const others = room.members.filter(
    ({ id, bot, present, out }) => !bot && present && !out && deviceOf(room, id) !== awaited,
  );
  const players = others.filter(
    ({ id }) => room.phase === "playing" && playingDevices(views).includes(deviceOf(room, id)),
  );
  return (players.length > 0 ? players : others).map(({ id }) => deviceOf(room, id));
}
