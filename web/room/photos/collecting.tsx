// What each person sees before a deal while the owner is asking for photos.
import { useState } from "preact/hooks";
import * as words from "#words/photos";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";
import { unsent } from "./unsent.ts";
import { useOffered } from "./use-offered.ts";

const loadHostDialog = () => import("./host-dialog.tsx");
const loadOfferDialog = () => import("./offer-dialog.tsx");

export default function Collecting({ visit }: { visit: Visit }) {
  const { owning } = visit;
  const [isOpen, setIsOpen] = useState(false);
  const close = () => setIsOpen(false);
  const HostDialog = useLoadedDialog(owning && isOpen && loadHostDialog, close);
  const OfferDialog = useLoadedDialog(!owning && isOpen && loadOfferDialog, close);
  const offered = useOffered(visit);
  const toOwner = offered[0] ? words.waiting({ count: offered.length }) : words.othersCanAdd;
  const hasUnsent = !owning && unsent.cards.value.length > 0;
  const toOthers = hasUnsent ? words.notSent : offered[0] ? words.sent : words.asked;
  return (
    <>
      <p class="note">
        <span role="status">{owning ? toOwner : toOthers}</span>
        <Button look="button small" onClick={() => setIsOpen(true)}>
          {offered[0] || hasUnsent ? words.look : words.addPhotos}
        </Button>
      </p>
      {HostDialog && <HostDialog visit={visit} onClose={close} />}
      {OfferDialog && <OfferDialog visit={visit} offered={offered} onClose={close} />}
    </>
  );
}
