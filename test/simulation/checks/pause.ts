// The host's pause. That nothing moves in it is checked with every other pause, in table.ts.
import { must } from "./must.ts";

export function checkPause({ deed, before, after, now }, notes) {
  const message = deed.refused ? undefined : deed.message;
  const { pause } = notes;
  if (after.room.phase !== "playing") notes.pause = null;
  else if (message?.type === "pause")
    notes.pause = message.paused ? (pause ?? { by: deed.from, now, ...before.game }) : null;
  else if (pause && message?.type === "give-seat" && message.to === pause.by) pause.by = message.member;
  must(after.game?.pausedBy === notes.pause?.by, "a pause is its maker's, and lasts until a host ends it");

  if (!pause?.deadline || pause.kind === "race" || message?.type !== "pause" || message.paused) return;
  const { status, active, deadline } = after.game;
  if (status !== pause.status || active !== pause.active || status === "waiting") return;
  const left = Math.max(pause.deadline - pause.now, status === "playing" ? 5000 : 0);
  // A shared device with hidden hands has 20 s to be passed on, whatever was left of those before.
  const isPassedOn = after.game.hands && deadline - now >= Math.max(left, 25_000) && deadline - now <= left + 20_000;
  // What was added for a look at two drawings is not kept once a card has been picked.
  const hasLooked = after.game.deck?.drawn && deadline < now + left && deadline >= now + Math.max(15_000, left - 4500);
  must(
    deadline === now + left || isPassedOn || hasLooked,
    "a clock resumes with what was left of it, and at least 5 s",
  );
}
