import { useEffect, useState } from "preact/hooks";
import { title } from "#words/spare-copy";
import { shouldOfferSpareCopy } from "../device/spare-status.ts";
import { tabStore } from "../device/storage.ts";
import type { Visit } from "../session/visit.ts";
import { Dialog } from "../ui/dialog.tsx";
import { path } from "../ui/navigation.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const loadOffer = () => import("../kept/spare-offer.tsx").then(({ SpareOffer }) => ({ default: SpareOffer }));

/** Safari clears its storage after a week away, and with it the key to a room that lasts. A spare copy saves that. */
export function KeyOffer() {
  const Offer = useLoaded(shouldOfferSpareCopy() && loadOffer);
  return Offer ? <Offer isForKey /> : null;
}

/** For an owner whose screen has no place for that offer: a presenter's, or a kept room's. It is put once in a tab. */
export function KeyQuestion({ visit: { room, owning, apart } }: { visit: Visit }) {
  const key = `key-asked:${room.longCode}`;
  const [wasAsked, setWasAsked] = useState(() => tabStore.read(key) === true);
  const isNeeded = room.phase === "playing" ? apart && room.presenter : room.kept;
  // A page that is about to move to the long code would take the question away unread.
  const asks = owning && isNeeded && !wasAsked && path.value.endsWith(room.longCode) && shouldOfferSpareCopy();
  const Offer = useLoaded(asks && loadOffer);
  const isOpen = Boolean(asks && Offer);
  useEffect(() => void (isOpen && tabStore.write(key, true)), [isOpen]);
  return isOpen ? (
    <Dialog title={title} onClose={() => setWasAsked(true)}>
      <KeyOffer />
    </Dialog>
  ) : null;
}
