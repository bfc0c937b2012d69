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

export function LastingTools({ visit }: { visit: Visit }) {
  const { session, room, apart } = visit;
  const [dialog, setDialog] = useState<"keep" | "delete" | null>(null);
  const close = () => setDialog(null);
  const title = room.kept ? words.isKept : words.keep;

  // The page may move to the long code, which closes the dialog, so the news is a toast.
  const keep = async () => (await session.send({ type: "keep", kept: true })) && showToast(words.longerCode);

  async function remove(): Promise<void> {
    if (!(await session.send({ type: "delete-room" }))) return;
    unlistRoom(room.code);
    setTabIdentity(room.code, null);
    navigate("/", "replaceState");
  }

  return (
    <div class="row">
      {/* A game that is played apart keeps its room by itself. */}
      {(room.kept || !apart) && (
        <Button look="button small" onClick={() => setDialog("keep")}>
          {title}
        </Button>
      )}
      {room.code === room.longCode && (
        <Button look="button small" onClick={() => setDialog("delete")}>
          {words.remove}
        </Button>
      )}
      {dialog === "keep" && (
        <Dialog title={title} onClose={close}>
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
      {dialog === "delete" && (
        <Dialog title={words.remove} onClose={close}>
          <p>{words.aboutRemoving}</p>
          <Button look="button danger" onClick={remove}>
            {words.remove}
          </Button>
        </Dialog>
      )}
    </div>
  );
}
