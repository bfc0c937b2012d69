// What clients were told: all that they need, and nothing that is not theirs.
import { wholeUpdate } from "../../../src/room/views.ts";
import { KNOWN_OF } from "../games.ts";
import { must } from "./must.ts";

export function checkWhatWasSent({ after, room, now, sockets, events, sent, attendance }, rules) {
  const { secrets, disguise } = after.room.phase === "playing" ? KNOWN_OF[room.game] : {};
  const seatsAt = (viewer) => after.room.seats.filter((seat) => attendance.deviceOf(seat) === viewer);

  for (const [text, { update, viewers }] of sent) {
    must(!text.includes("secret-token"), "no message holds a token");
    must(JSON.stringify(update.events ?? []) === JSON.stringify(events) || "you" in update, "everyone gets each event");
    const hidden = new Set(secrets ? [...viewers].flatMap((viewer) => secrets(room.stage.state, seatsAt(viewer))) : []);
    // A member's mark is a picture too, and says nothing of the cards.
    must(!mentions({ ...update, room: null }, hidden), "no message holds a hidden card");
  }
  must(events.length === 0 || sockets.length === 0 || sent.size > 0, "everyone gets each event");

  const wholeRoom = JSON.stringify(after.room);
  for (const [viewer, theirs] of Map.groupBy(sockets, ({ you }) => you)) {
    // Comparing with the view of a disguised game also shows that nothing hidden can be worked out from the real one.
    const stage = disguise ? { ...room.stage, state: disguise(room.stage.state, seatsAt(viewer)) } : room.stage;
    const wholeGame = JSON.stringify(wholeUpdate({ ...room, stage }, viewer, now).game);
    if (theirs.every(({ picture }) => picture.room === wholeRoom && picture.game === wholeGame)) continue;
    const [real, disguised] = [room, { ...room, stage }].map((one) => rules.wholeUpdate(one, viewer, now).game);
    must(JSON.stringify(real) === JSON.stringify(disguised), "no view depends on a hidden card");
    must(false, "the updates that a client was sent add up to the whole views");
  }
}

export function mentions(value, texts) {
  if (typeof value !== "object" || value === null) return texts.has(value);
  return Object.values(value).some((inner) => mentions(inner, texts));
}
