import { shouldOfferSpareCopy } from "../device/spare-status.ts";
import type { Visit } from "../session/visit.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const loadOffer = () => import("../kept/host-offer.tsx");

/** A host who goes straight from a list to a table meets the question of a spare copy only here, after a game. */
export function SpareQuestion({ visit, hasBest }: { visit: Visit; hasBest: boolean }) {
  const mayHaveSomething = hasBest || Boolean(visit.room.deck);
  const Offer = useLoaded(mayHaveSomething && shouldOfferSpareCopy() && loadOffer);
  return Offer ? <Offer hasBest={hasBest} /> : null;
}
