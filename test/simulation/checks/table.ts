// Seats, turns and clocks, which are the same for every game.
import { KNOWN_OF } from "../games.ts";
import { playingDevices } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkTable(step, notes) {
  const { deed, before, after, room } = step;
  if (!after.game) return;
  const isDeal = deed.message?.type === "deal" && !deed.refused;
  must(
    after.game.turn >= notes.highestTurn + Number(isDeal),
    "turn numbers never go back, and each deal has a new one",
  );
  notes.highestTurn = after.game.turn;
  must(KNOWN_OF[room.game].sumsHold?.(after.game, room.stage.state) ?? true, "the cards and the scores add up");

  const seated = after.room.members.filter(({ id }) => after.room.seats.includes(id));
  must(String(seated.map(({ id }) => id)) === String(after.room.seats), "seats are in joining order");
  if (after.room.phase === "playing") checkWhatItWaitsFor(step, seated);
  checkCall(step);
  checkPauses(step, isDeal);
  if (isDeal) checkSeating(step, seated);
  else if (before.game) checkProgress(step, seated);
}

function checkSeating({ deed, after, attendance }, everyone) {
  const claims = after.room.members.filter((member) => member.claims);
  const seated = everyone.filter(({ id }) => !claims.some((member) => member.claims === id));
  const wereAround = seated.every(({ id, out }) => !out && attendance.absence(id) < 300_000);
  must(wereAround, "nobody who sits out, has left or is long away is dealt in");
  must(!everyone.every(({ bot }) => bot), "a game has a person in it");
  const waitsForAnswer = (one) => claims.some(({ id }) => id === (one.guestOf ?? one.id) || id === one.id);
  const isLeftOut = after.room.members.some(
    (one) => one.present && !one.bot && !one.out && !seated.includes(one) && !waitsForAnswer(one),
  );
  const comesFirst = ({ id, present }) => present || id === deed.message.options.youngest;
  must(!isLeftOut || seated.every(comesFirst), "when seats are short, those present come first");
}

function checkCall({ after, attendance }) {
  const { status, deadline, called, active } = after.game;
  if (status !== "waiting") return must(!called, "nobody is called unless the table waits");
  const due = attendance.dueACall(after.room, deadline);
  return must(
    String(called) === String(due) && called.includes(attendance.deviceOf(active)),
    "all who are away are called together",
  );
}

function checkPauses({ before, after, now, isOutage, silentSince }, isDeal) {
  const [was, is] = [before.game, after.game];
  must((is.status === "paused") === "pausedAt" in is, "a pause says when it began");
  if (isDeal || !was) return must(!is.pausedFor, "a new game has had no pause");
  if (was.result) return must(is.pausedFor === was.pausedFor, "a finished game's time stands");

  const gained = timePlayed(is, now) - timePlayed(was, now);
  if (isOutage) return must(timePlayed(is, now) <= timePlayed(was, before.now), "an outage is a pause");
  return must(gained === 0 || (silentSince && gained < 0), "the time played stands still in a pause, and only then");
}

function timePlayed({ startedAt, pausedAt, pausedFor = 0 }, now) {
  return (pausedAt ?? now) - startedAt - pausedFor;
}

function checkWhatItWaitsFor({ after, now, alarmAt, attendance, sockets }, seated) {
  const { status, deadline } = after.game;
  const active = seated.find(({ id }) => id === after.game.active);
  const someoneIsPlaying = sockets.some(({ you }) => playingDevices(after).includes(you));
  const isHeld = !someoneIsPlaying || "pausedBy" in after.game;
  must((status === "paused") === isHeld, "a game pauses exactly while the host says, or no player is connected");
  if (status === "paused") return must(!active && deadline === null, "no clock runs in a pause");

  must(!active || !attendance.isGone(active), "the table never waits for someone who is gone");
  if (status === "playing" || status === "waiting") {
    must(active.present === (status === "playing"), "the table calls for a player exactly while they are away");
  }
  const waitsForPerson = status === "playing" && !active.bot && deadline === null;
  const botMovesBy = now + (after.game.reveal ? 6000 : 5000);
  const wakesInTime = deadline === null ? alarmAt <= botMovesBy : now < deadline && alarmAt <= deadline;
  return must(waitsForPerson || wakesInTime, "a running game has a wake-up, or a present person to wait for");
}

function checkProgress({ deed, before, after, room, now, events, attendance, isOutage }, seated) {
  const [was, is] = [before.game, after.game];
  const clockRanOut = deed.kind === "alarm" && was.deadline !== null && now >= was.deadline;
  must(clockRanOut || !events.some(({ auto }) => auto), "the clock moves for a player only when their time is up");
  if (is.status === "waiting" && is.deadline !== was.deadline) must(is.deadline === now + 20_000, "a call lasts 20 s");
  if (isOutage) {
    const isAsItWas = boardOf(is) === boardOf(was) && is.turn === was.turn;
    must(isAsItWas, "an outage leaves the game as it was");
    must(
      is.deadline === null || is.deadline - now >= Math.min(was.deadline - before.now, 20_000),
      "an outage costs nobody any time",
    );
  }
  if (is.status === "paused" && was.status === "paused") must(boardOf(is) === boardOf(was), "nothing moves in a pause");
  if (is.status === "paused" && seated.every((member) => attendance.isGone(member))) {
    must(boardOf(is) === boardOf(was), "a turn that nobody can take over waits as it is");
  }
  if (is.status === "playing" && (was.pausedBy || (was.active && is.active !== was.active))) {
    must(is.turn > was.turn, "a new or resumed turn has a new number");
  }

  if (!KNOWN_OF[room.game].goesRoundTheTable || !was.active || !is.active || was.active === is.active) return;
  const [from, to] = [was.active, is.active].map((id) => after.room.seats.indexOf(id));
  const hadTheirTurn = was.status === "showing-miss" || events.some(({ member }) => member === was.active);
  const passedOver = [...seated, ...seated].slice(from + Number(hadTheirTurn), to < from ? to + seated.length : to);
  const allGone = passedOver.every((member) => attendance.isGone(member));
  must(allGone, "only someone who is gone is skipped");
}

function boardOf({ status, turn, active, deadline, called, pausedAt, pausedBy, pausedFor, callableAt, ...board }) {
  return JSON.stringify(board);
}
