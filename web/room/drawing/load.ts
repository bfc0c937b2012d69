import type { Visit } from "../../session/visit.ts";
import { useLoaded } from "../../ui/use-loaded.ts";

const loadDrawingParts = () => import("./index.ts");

/** It gives `undefined` in a room that is not drawing and has no artwork. */
export function useDrawingParts({ room }: Visit) {
  return useLoaded((room.drawing || room.artwork) && loadDrawingParts);
}
