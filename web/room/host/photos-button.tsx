import { useState } from "preact/hooks";
import * as words from "#words/host";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";

const loadDialog = () => import("../photos/host-dialog.tsx");

/**
 * The owner's way to choose photos, or in a game to take one out. The dialog comes apart from its button, which may move
 * once the room has photos.
 */
export function usePhotosButton(visit: Visit, look = "button small", onUsed?: () => void) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const HostDialog = useLoadedDialog(visit.owning && isOpen && loadDialog, close);
  return {
    button: visit.owning && (
      <Button look={look} onClick={() => setIsOpen(true)}>
        {visit.room.photos ? words.changePhotos : words.usePhotos}
      </Button>
    ),
    dialog: HostDialog && <HostDialog visit={visit} onClose={close} onUsed={onUsed ?? close} />,
  };
}
