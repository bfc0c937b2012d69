import { useState } from "preact/hooks";
import { OWN_NAME } from "#words/language";
import * as words from "#words/ui";
import { Button, Icon } from "./buttons.tsx";
import { useLoadedDialog } from "./use-loaded.ts";

const loadDialog = () => import("./language-dialog.tsx");

/** The picker has a globe, since whoever needs it cannot read the page. */
export function LanguagePicker() {
  const [open, setOpen] = useState(false);
  const LanguageDialog = useLoadedDialog(open && loadDialog, () => setOpen(false));
  return (
    <>
      <Button look="text-button" onClick={() => setOpen(true)}>
        <Icon name="globe" />
        <span class="visually-hidden">{words.language} </span>
        <span translate={false}>{OWN_NAME}</span>
      </Button>
      {LanguageDialog && <LanguageDialog onClose={() => setOpen(false)} />}
    </>
  );
}
