// Who may say what, and when.
import { must } from "./must.ts";
import { reasonDueInRace } from "./race.ts";

const ANY_PHASE = ["lobby", "table", "playing", "over"];
const HOST_MAY = {
  "choose-game": ["lobby"],
  "add-bot": ["lobby"],
  "set-bot": ["lobby"],
  start: ["lobby"],
  deal: ["table", "over"],
  "start-drawing": ["table", "over"],
  "stop-drawing": [],
  "take-out": ANY_PHASE,
  "to-lobby": ["table", "playing", "over"],
  remove: ANY_PHASE,
  rename: ANY_PHASE,
  "set-mark": ANY_PHASE,
  "set-help": ANY_PHASE,
  "sit-out": ANY_PHASE,
  "make-host": ANY_PHASE,
  lock: ANY_PHASE,
  "allow-reactions": ANY_PHASE,
  crown: ["lobby", "table", "over"],
  "start-afresh": ["lobby", "table", "over"],
  "set-deck": ["lobby", "table", "over"],
  "give-seat": ANY_PHASE,
  "decline-claim": ANY_PHASE,
  pause: ["playing"],
  "end-race": ["playing"],
  "dismiss-watchers": ANY_PHASE,
  "show-names": ANY_PHASE,
  admit: ANY_PHASE,
  "turn-away": ANY_PHASE,
};
const FORESEEABLE = ["not-joined", "not-host", "wrong-phase", "stale", "not-your-turn"];

export function checkAnswer({ deed, before, attendance }, notes) {
  if (deed.kind !== "message" || deed.refused === "bad-message") return;
  const due = reasonDue(deed, before, attendance, notes);
  // Someone who had missed a call may be host by the time that their message is looked at.
  if (due === "not-host" && attendance.missedCall(deed.from)) return;
  // What a stand-in may not do is checked by what comes of it, in host.ts.
  if (deed.refused === "not-host" && deed.from === before.room.host && deed.from !== before.room.owner) return;
  if (due) must(deed.refused === due, `a message that is ${due} is refused as that`);
  else must(!FORESEEABLE.includes(deed.refused), "a message in its place and time is not refused as out of them");

  if (deed.message.type !== "move" || deed.refused) return;
  const move = JSON.stringify([deed.message, before.room.mode && deed.from]);
  must(!notes.movesMade.has(move), "a move that arrives twice is made once");
  // After a change of mind, an earlier card can be picked again in the same turn.
  if (deed.message.move.instead || deed.message.move.putDown) notes.movesMade.clear();
  notes.movesMade.add(move);
}

function reasonDue({ from, message }, { room, game }, attendance, notes) {
  if (["move", "prepare-move", "lift-curtain", "lift"].includes(message.type)) {
    if (room.phase !== "playing" || game.pausedBy) return "wrong-phase";
    if (game.kind === "race" && message.type === "lift") return "wrong-phase";
    if (game.kind === "race") return reasonDueInRace({ from, message }, { room, game }, notes);
    if (message.turn !== game.turn) return "stale";
    return from === attendance.deviceOf(game.active) ? null : "not-your-turn";
  }
  if (message.type === "drawing") {
    const { artist } = notes.prompts?.find(({ id }) => id === message.prompt) ?? {};
    return room.drawing ? (artist && attendance.deviceOf(artist) === from ? null : "not-your-turn") : "wrong-phase";
  }
  if (message.type === "point") {
    if (room.phase !== "playing" || game.kind === "race" || game.status === "paused") return "wrong-phase";
    if (message.turn !== game.turn) return "stale";
  }
  if (message.type === "show-names" && !room.presenter) return "not-host";
  if (message.type === "again" && room.presenter && from === room.owner) return "not-seated";
  if (message.type === "again") return room.phase === "over" ? null : "wrong-phase";
  if (message.type === "choosing") {
    const counts = message.deal && ["table", "over"].includes(room.phase);
    return counts && from !== room.host && from !== room.owner ? "not-host" : null;
  }
  const { member = from } = message;
  const isTheirs = attendance.deviceOf(member) === from && !(message.type === "remove" && member === from);
  if (isTheirs && ["sit-out", "rename", "set-mark", "set-help", "remove"].includes(message.type)) return null;
  const phases = HOST_MAY[message.type];
  if (!phases) return null;
  if (from !== room.host && from !== room.owner) return "not-host";
  if (room.drawing && ["pause", "stop-drawing"].includes(message.type)) return null;
  if (message.type === "start-drawing" && (room.drawing || room.game !== "match-maker")) return "wrong-phase";
  if (message.type === "end-race" && game?.kind !== "race") return "wrong-phase";
  const removesBot = message.type === "remove" && room.members.some(({ id, bot }) => bot && id === message.member);
  return (removesBot ? ["lobby"] : phases).includes(room.phase) ? null : "wrong-phase";
}
