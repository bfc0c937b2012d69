import type { ModeId } from "../../../src/protocol/client-messages.ts";
import { anytimeOffer } from "./anytime/offer.tsx";
import type { ModeOffer } from "./mode.ts";
import { raceOffer } from "./race/offer.tsx";
import { turnsOffer } from "./turns/offer.ts";

/** In the order in which a host sees them. This is apart from `list.ts`, since only a host fetches it. */
export const MODE_OFFERS: Record<ModeId, ModeOffer> = { turns: turnsOffer, race: raceOffer, anytime: anytimeOffer };
