// An owner's say in how long their room lasts.
import { useState } from "preact/hooks";
import * as words from "#words/lasting";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { setTabIdentity } from "../../device/identity.ts";
import { unlistRoom } from "../../device/lasting-rooms.ts";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { navigate } from "../../ui/navigation.ts";
import { showToast } from "../../ui/toast.tsx";
import { InviteCard } from "../invite-card.tsx";

export function KeepRoom({ visit: { session, room, apart } }: { visit: Visit }) {
  const [isOpen, setIsOpen] = useState(false);
  const title = room.kept ? words.isKept : words.keep;
  // The page may move to the long code, which closes the dialog, so the news is a toast.
  const keep = async () => (await session.send({ type: "keep", kept: true })) && showToast(words.longerCode);
  // A game that is played apart keeps its room by itself.
  if (apart && !room.kept) return null;
  return (
    <>
      <Button look="button small" onClick={() => setIsOpen(true)}>
        {title}
      </Button>
      {isOpen && (
        <Dialog title={title} onClose={() => setIsOpen(false)}>
          <p>{words.aboutKeeping({ days: LIMITS.keptDays })}</p>
          {room.kept && <InviteCard room={room} />}
          <Button
            look={room.kept ? "text-button" : "button primary"}
            onClick={() => (room.kept ? session.send({ type: "keep", kept: false }) : keep())}
          >
            {room.kept ? words.stopKeeping : words.keep}
          </Button>
        </Dialog>
      )}
    </>
  );
}

export function DeleteRoom({ visit: { session, room } }: { visit: Visit }) {
  const [isOpen, setIsOpen] = useState(false);

  async function remove(): Promise<void> {
    if (!(await session.send({ type: "delete-room" }))) return;
    unlistRoom(room.code);
    setTabIdentity(room.code, null);
    navigate("/", "replaceState");
  }

  return (
    <>
      <Button look="button small" onClick={() => setIsOpen(true)}>
        {words.remove}
      </Button>
      {isOpen && (
        <Dialog title={words.remove} onClose={() => setIsOpen(false)}>
          <p>{words.aboutRemoving}</p>
          <Button look="button danger" onClick={remove}>
            {words.remove}
          </Button>
        </Dialog>
      )}
    </>
  );
}
