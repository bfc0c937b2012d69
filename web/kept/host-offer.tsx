import { hasPhotos } from "../../src/games/artwork.ts";
import { useKeptDecks } from "../decks/store.ts";
import { SpareOffer } from "./spare-offer.tsx";

/** The offer of a spare copy, to a host who has a deck that it would hold, or has just set a best. */
export default function HostOffer({ hasBest }: { hasBest: boolean }) {
  const decks = useKeptDecks();
  return hasBest || decks?.some(({ deck }) => !hasPhotos(deck)) ? <SpareOffer link={false} /> : null;
}
