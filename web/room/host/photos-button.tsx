import { useState } from "preact/hooks";
import * as words from "#words/host";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";

const loadDialog = () => import("../photos/host-dialog.tsx");

interface PhotosButtonProps {
  visit: Visit;
  look?: string;
  onUsed?(): void;
}

/** The owner's way to choose photos, or in a game to take one out. */
export function PhotosButton({ visit, look = "button small", onUsed }: PhotosButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const HostDialog = useLoadedDialog(isOpen && loadDialog, close);
  return (
    <>
      <Button look={look} onClick={() => setIsOpen(true)}>
        {visit.room.photos ? words.changePhotos : words.usePhotos}
      </Button>
      {HostDialog && <HostDialog visit={visit} onClose={close} onUsed={onUsed ?? close} />}
    </>
  );
}
