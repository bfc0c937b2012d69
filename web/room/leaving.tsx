import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import type { ClientMessage } from "../../src/protocol/client-messages.ts";
import { setTabIdentity } from "../device/identity.ts";
import { otherPeoplePresent, type Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { navigate } from "../ui/navigation.ts";

/** Leaves for good, and only when a person asks to. Any other way of going drops the connection and keeps the seat. */
export function leaveRoom({ session, room, place }: Visit): void {
  // A room on this device is only put aside, and can be continued.
  if (place === "server" && session.online.value) session.send({ type: "leave" });
  setTabIdentity(room.code, null);
  navigate("/", "replaceState");
}

/** Leaving costs something when it gives up a seat in a running game, or the room itself. */
export function shouldAskBeforeLeaving(visit: Visit): boolean {
  if (visit.place === "device") return false;
  const running = visit.room.phase === "playing";
  return visit.owning ? running || otherPeoplePresent(visit).length > 0 : running && !!visit.viewpoint.held?.length;
}

export function LeaveDialog({ visit, onClose }: { visit: Visit; onClose(): void }) {
  const { session, owning } = visit;
  const online = session.online.value;
  const running = visit.room.phase === "playing";
  const endsGame = running && owning && online;
  const others = otherPeoplePresent(visit);
  const heir = others.find((other) => other === visit.host) ?? others[0];
  const leave = () => leaveRoom(visit);

  // An owner goes only once the room has heard, since a connection may be dead and not know it yet.
  const [going, setGoing] = useState(false);
  const heard = going && (!owning || session.ending.value !== null);
  useLayoutEffect(() => {
    if (heard) leave();
  }, [heard]);

  const goAfter = (message: ClientMessage) => {
    setGoing(true);
    session.send(message);
  };
  const endGame = () => {
    session.send({ type: "to-lobby" });
    onClose();
  };

  function consequence() {
    if (!online) return running ? words.offlineGameGoesOn : words.offlineShownAway;
    if (endsGame) return heir ? words.endsUnlessHandedOver : words.endsIfYouLeave;
    if (running && visit.viewpoint.held?.length) return words.turnsSkipped;
    return owning && heir ? words.willBeHost(heir) : words.comeBackByLink;
  }

  return (
    <Dialog title={running ? words.leaveGame : words.leaveRoom} onClose={onClose}>
      <p>{consequence()}</p>
      {endsGame && heir && (
        <Button onClick={() => goAfter({ type: "make-host", member: heir.id })}>
          <span>{words.handOver(heir)}</span>
        </Button>
      )}
      {endsGame && <Button onClick={endGame}>{words.endAndStay}</Button>}
      <Button look="button danger" onClick={endsGame ? () => goAfter({ type: "leave" }) : leave}>
        {endsGame ? words.leaveAndEnd : online ? words.leave : words.leaveAnyway}
      </Button>
      <Button look="button primary" onClick={onClose}>
        {running ? words.keepPlaying : words.stay}
      </Button>
    </Dialog>
  );
}
