import { clsx } from "clsx";
import * as words from "#words/host";
import { type Identity, rememberIdentity } from "../../device/identity.ts";
import { Button, Outline } from "../../ui/buttons.tsx";
import { navigate } from "../../ui/navigation.ts";
import styles from "./present-button.module.css";

const SCREEN = "M3 4h18v12H3zM8 20h8M12 16v4";

/** For whoever has just made a room, in place of giving a name. */
export function PresentButton({ founder }: { founder: Identity }) {
  const present = () => {
    navigate(`/present/${founder.code}`, "replaceState");
    rememberIdentity({ ...founder, name: words.presenter, presents: true });
  };
  return (
    <Button look={clsx("button", styles.root)} onClick={present}>
      <Outline path={SCREEN} />
      <span>
        {words.showHere} <small class="quiet">{words.aboutShowing}</small>
      </span>
    </Button>
  );
}
