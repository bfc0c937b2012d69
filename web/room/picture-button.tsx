import { useState } from "preact/hooks";
import * as words from "#words/invite";
import { Button } from "../ui/buttons.tsx";
import { Picture } from "../ui/picture.tsx";
import { useLoadedDialog } from "../ui/use-loaded.ts";

const loadPictureNames = () => import("./picture-names.tsx");

interface PictureButtonProps {
  taken: (string | undefined)[] | undefined;
  onChoose(picture: string): void;
}

/** Opens the pictures that can be a name. It shows some, since it is for those who cannot read its words. */
export function PictureButton(props: PictureButtonProps) {
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const PictureNames = useLoadedDialog(isOpen && loadPictureNames, close);
  return (
    <>
      <Button look="button small" onClick={() => setIsOpen(true)}>
        {["red rocket", "yellow duck", "blue whale"].map((name) => (
          <Picture key={name} name={name} small />
        ))}
        <span>{words.orPicture}</span>
      </Button>
      {PictureNames && <PictureNames {...props} onClose={close} />}
    </>
  );
}
