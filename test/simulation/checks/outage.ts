// Time in which no player could be heard counts for nobody.
import { playingDevices } from "../interruptions.ts";
import { must } from "./must.ts";

export function checkOutage({ deed, before, after, now, events, sockets, silentSince, isOutage }) {
  if (before.room.phase !== "playing" || deed.message) return;
  const [was, is] = [before.game, after.game];
  // A room takes up to two seconds to doubt a silence.
  const isSilent = silentSince !== null && now > silentSince + 2000;
  const isEmpty = !sockets.some(({ you }) => playingDevices(before).includes(you));
  if (!isOutage && !isSilent && !isEmpty) return;
  const standsStill = is && !is.result && events.length === 0 && String(is.progress) === String(was.progress);
  must(standsStill, "nothing is played, and no result comes, while no player can be heard");
  if (!isSilent || is.status !== "paused" || was.status === "paused") return;
  must(is.pausedAt <= silentSince + 2000, "a silence that the room has noticed is given back");
}
