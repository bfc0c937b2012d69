import type { MemberId } from "../../../src/games/game.ts";
import type { FaceUp, MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";

/** A card that the view no longer shows face up. It was won by `owner`, or with no owner it turned back. */
export interface Departure extends FaceUp {
  owner: MemberId | null;
}

export type Attempt = "match" | "combo" | "miss";

/** The view never shows a match's second card face up, so pictures come from the events too. */
export function departures({ view, events, before }: Frame<MatchMaker>): Departure[] {
  if (!before) return [];
  const pictures = new Map([...before.up, ...events].map(({ card, picture }) => [card, picture]));
  for (const { card } of view.up) pictures.delete(card);
  const finders = new Map(events.map(({ picture, member }) => [picture, member]));
  return [...pictures].map(([card, picture]) => ({
    card,
    picture,
    owner: (view.gone.includes(card) && finders.get(picture)) || null,
  }));
}

/** How the attempt that this frame completes turned out, if it completes one. */
export function completedAttempt({ view, before }: Frame<MatchMaker>): Attempt | null {
  if (!before) return null;
  if (view.up.length === 2 && view.misses > before.misses) return "miss";
  if (view.gone.length <= before.gone.length) return null;
  return view.streak > 1 ? "combo" : "match";
}
