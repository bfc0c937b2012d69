// What is too large for a socket, where it would hold up moves and heartbeats. Each is a POST whose body also says who
// asks, so that no token or pass is ever in an address.
import * as v from "valibot";
import type { Artworks } from "../games/artwork.ts";
import { artworksSchema, faceSchema, photoSchema } from "../games/artwork-checks.ts";
import type { MemberId } from "../games/game.ts";
import { deckFields } from "./client-messages.ts";
import type { Refusal } from "./refusals.ts";

export const REQUEST_SCHEMAS = {
  "get-artwork": v.object({
    type: v.literal("get-artwork"),
    have: v.optional(v.array(faceSchema)),
    held: v.optional(v.boolean()),
  }),
  "set-deck": v.object({ type: v.literal("set-deck"), ...deckFields, artwork: v.optional(artworksSchema) }),
  "offer-photos": v.object({ type: v.literal("offer-photos"), photos: v.array(photoSchema) }),
};

export type RequestType = keyof typeof REQUEST_SCHEMAS;
export type RoomRequest = v.InferOutput<(typeof REQUEST_SCHEMAS)[RequestType]>;
export type ArtworkRequest = Extract<RoomRequest, { type: "get-artwork" }>;
export type OfferRequest = Extract<RoomRequest, { type: "offer-photos" }>;

export interface ArtworkAnswer {
  type: "artwork";
  /** The faces that everyone may see. */
  shown: string[];
  /** If they were asked for: those that only their maker and the owner may see, oldest first. */
  held: { face: string; by: MemberId }[];
  /** For each of those faces that the screen does not `have`. */
  artwork: Artworks;
}

export type RequestAnswer = ArtworkAnswer | { type: "done" } | Refusal;
