// What each person sees before a deal while the owner is asking for photos.
import { useState } from "preact/hooks";
import * as words from "#words/photos";
import type { Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";
import { useLoadedDialog } from "../../ui/use-loaded.ts";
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
  return (
    <>
      <p class="note">
        <span role="status">{owning ? toOwner : offered[0] ? words.sent : words.asked}</span>
        <Button look="button small" onClick={() => setIsOpen(true)}>
          {offered[0] ? words.look : words.addPhotos}
        </Button>
      </p>
      {HostDialog && <HostDialog visit={visit} onClose={close} />}
      {OfferDialog && <OfferDialog visit={visit} offered={offered} onClose={close} />}
    </>
  );
}
