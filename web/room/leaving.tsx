import { useState } from "preact/hooks";
import * as words from "#words/room";
import { setTabIdentity } from "../device/identity.ts";
import { otherPeoplePresent, type Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { navigate } from "../ui/navigation.ts";
import { useHostParts } from "./parts.ts";

/** Leaves for good, and only when a person asks to. Any other way of going drops the connection and keeps the seat. */
export function leaveRoom({ session, room, place, apart }: Visit): void {
  // A room on this device is only put aside, and can be continued. So is a game that is played apart.
  if (place === "server" && !apart && session.online.value) session.send({ type: "leave" });
  setTabIdentity(room.code, null);
  navigate("/", "replaceState");
}

/** Leaving costs something when it gives up a seat in a running game, or the room itself. */
export function shouldAskBeforeLeaving(visit: Visit): boolean {
  if (visit.place === "device" || visit.apart) return false;
  const running = visit.room.phase === "playing";
  return visit.owning ? running || otherPeoplePresent(visit).length > 0 : running && !!visit.viewpoint.held?.length;
}

interface LeaveDialogProps {
  visit: Visit;
  onClose(): void;
}

export function LeaveDialog(props: LeaveDialogProps) {
  const { visit } = props;
  // An owner who hands the room over is none by the time that they go.
  const [wasOwner] = useState(visit.owning);
  const Host = useHostParts({ hosting: wasOwner || visit.owning });
  const online = visit.session.online.value;
  const running = visit.room.phase === "playing";
  const offline = !online && (running ? words.offlineGameGoesOn : words.offlineShownAway);
  const usual = running && visit.viewpoint.held?.length ? words.turnsSkipped : words.comeBackByLink;
  const choices = (
    <>
      <p>{offline || usual}</p>
      <Button look="button danger" onClick={() => leaveRoom(visit)}>
        {online ? words.leave : words.leaveAnyway}
      </Button>
    </>
  );
  return (
    <Dialog title={running ? words.leaveGame : words.leaveRoom} onClose={props.onClose}>
      {wasOwner || visit.owning
        ? Host && (
            <Host.OwnerLeaving {...props} onLeave={() => leaveRoom(visit)}>
              {choices}
            </Host.OwnerLeaving>
          )
        : choices}
      <Button look="button primary" onClick={props.onClose}>
        {running ? words.keepPlaying : words.stay}
      </Button>
    </Dialog>
  );
}
