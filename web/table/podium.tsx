import { PlaceList, type Placing } from "./place-list.tsx";
import "./podium.css";

export const PODIUM_HOLDS = 3;

/** The leaders, each on a matchbox as tall as their place. */
export function Podium({ placings, label }: { placings: Placing[]; label: string }) {
  const top = placings.slice(0, PODIUM_HOLDS);
  return <PlaceList look={`podium of-${top.length}`} label={label} placings={top} />;
}
