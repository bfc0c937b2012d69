// What a plain player in a group never sees, and so does not fetch. Each hook gives `undefined` to anyone else.
import type { Visit } from "../session/visit.ts";
import { useLoaded } from "../ui/use-loaded.ts";

const loadHostParts = () => import("./host/index.ts");
const loadSoloParts = () => import("./solo/index.ts");

export function useHostParts({ hosting }: Pick<Visit, "hosting">) {
  return useLoaded(hosting && loadHostParts);
}

export function useSoloParts({ alone, viewpoint: { you, players } }: Visit) {
  return useLoaded((alone || (you !== null && players.length === 1)) && loadSoloParts);
}
