// Describes what happened in a frame, for a screen reader and for toasts.

import * as words from "#words/match-maker";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/index.ts";
import type { FaceDown } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { findPlayer, type Viewpoint } from "../../ui/players.tsx";
import { deckNames, nameFace } from "./name-face.ts";

/** How the attempt that this frame completes turned out, if it completes one. */
export function completedAttempt({ view, before }: Frame<MatchMaker>): "match" | "combo" | "miss" | null {
  if (!before) return null;
  if (view.up.length === 2 && view.misses > before.misses) return "miss";
  if (!view.scores.some(({ pairs }, seat) => pairs > Number(before.scores[seat]?.pairs))) return null;
  return view.streak > 1 ? "combo" : "match";
}

export function announce(frame: Frame<FaceDown>, viewpoint: Viewpoint): string[] {
  const flips = frame.events.map((flip) => {
    const { card, member, auto } = flip;
    const say = auto ? words.clockFlipped : member === viewpoint.you ? words.youFlipped : words.theyFlipped;
    const name = findPlayer(viewpoint.players, member)?.name ?? "";
    return say({ name, place: coordinate(card, frame.view.columns), picture: nameFace(flip) });
  });
  return [...flips, ...describeAttempt(frame, viewpoint)];
}

export function describeAttempt(frame: Frame<MatchMaker>, { you, players }: Viewpoint): string[] {
  const { view, events } = frame;
  const attempt = completedAttempt(frame);
  const finder = view.scores.find(({ member }) => member === events[events.length - 1]?.member);
  if (attempt === "miss") return [words.noMatch];
  if (!attempt || !finder) return [];
  const cheer = attempt === "combo" ? words.combo({ count: view.streak }) : words.match;
  const say = finder.member === you ? words.youHave : words.theyHave;
  return [`${cheer} ${say({ name: findPlayer(players, finder.member)?.name ?? "", count: finder.pairs })}`];
}

export function describeTimeout({ events, view }: Frame<MatchMaker>): string | undefined {
  const flip = events.find(({ auto }) => auto);
  // Cards that lie face up have no letters and numbers to go by.
  return (
    flip && words.timeRanOut({ place: "faces" in view ? deckNames.of(flip) : coordinate(flip.card, view.columns) })
  );
}
