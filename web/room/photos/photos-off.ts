import { refuse } from "../../../src/protocol/refusals.ts";
import { describeSite } from "../../session/api.ts";
import type { Visit } from "../../session/visit.ts";
import { useRead } from "../../ui/use-read.ts";

/** The sentence which says that this site's rooms take no photos, if they do not. */
export function usePhotosOff(place: Visit["place"] = "server"): string | undefined {
  const site = useRead(async () => place === "server" && describeSite(), []);
  return site && "photosOff" in site ? refuse("photos-off", "photos-off").message : undefined;
}
