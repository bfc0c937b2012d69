// A picture in place of a typed name, for someone who cannot write one.
import * as words from "#words/picture-dialog";
import { PICTURES } from "../../src/games/pictures.ts";
import { rememberPicture } from "../device/pictures.ts";
import { moveFocusByArrow } from "../ui/arrow-focus.ts";
import { Dialog } from "../ui/dialog.tsx";
import { namePicture, Picture } from "../ui/picture.tsx";
import styles from "./picture-names.module.css";

interface PictureNamesProps {
  taken: (string | undefined)[] | undefined;
  onChoose(picture: string): void;
  onClose(): void;
}

/** One tap chooses. Once every picture is taken they are all offered, since the room then shares them. */
export default function PictureNames({ taken = [], onChoose, onClose }: PictureNamesProps) {
  const free = PICTURES.filter((picture) => !taken.includes(picture));
  const choose = (picture: string) => {
    rememberPicture(picture, picture);
    onClose();
    onChoose(picture);
  };
  return (
    <Dialog title={words.tapOne} look={styles.dialog} onClose={onClose}>
      <fieldset
        class={styles.root}
        aria-label={words.title}
        onKeyDown={(event) => moveFocusByArrow(event.currentTarget, event)}
      >
        {(free[0] ? free : PICTURES).map((picture) => (
          <button key={picture} type="button" aria-label={namePicture(picture)} onClick={() => choose(picture)}>
            <Picture name={picture} />
          </button>
        ))}
      </fieldset>
    </Dialog>
  );
}
