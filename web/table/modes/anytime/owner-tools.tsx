import { useState } from "preact/hooks";
import * as words from "#words/anytime";
import type { AnytimeView } from "../../../../src/protocol/anytime.ts";
import { Button } from "../../../ui/buttons.tsx";
import { Dialog } from "../../../ui/dialog.tsx";
import type { PartProps } from "../mode.ts";
import { ClosingChoice } from "./closing.tsx";

export function OwnerTools(props: PartProps) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button look="button small" onClick={() => setIsOpen(true)}>
        {words.changeClosing}
      </Button>
      {isOpen && <ClosingDialog {...props} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function ClosingDialog({ visit: { session }, view, onClose }: PartProps & { onClose(): void }) {
  const [closesAt, setClosesAt] = useState((view as AnytimeView).closesAt);
  const close = async (at?: number) => (await session.send({ type: "close", at })) && onClose();
  return (
    <Dialog title={words.changeClosing} onClose={onClose}>
      <ClosingChoice closesAt={closesAt} now={session.serverNow()} onChange={setClosesAt} />
      <Button look="button primary" onClick={() => close(closesAt)}>
        {words.saveClosing}
      </Button>
      <p>{words.closingIsFinal}</p>
      <Button look="button danger" onClick={() => close()}>
        {words.closeNow}
      </Button>
    </Dialog>
  );
}
