// Describes what happened in a frame, for a screen reader and for toasts.

import * as words from "#words/match-maker";
import type { MemberId } from "../../../src/games/game.ts";
import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { nameFace } from "../../ui/picture.tsx";
import { findPlayer, type Viewpoint } from "../../ui/players.tsx";

/** How the attempt that this frame completes turned out, if it completes one. */
export function completedAttempt({ view, before }: Frame<MatchMaker>): "match" | "combo" | "miss" | null {
  if (!before) return null;
  if (view.up.length === 2 && view.misses > before.misses) return "miss";
  if (view.gone.length <= before.gone.length) return null;
  return view.streak > 1 ? "combo" : "match";
}

export function announce(frame: Frame<MatchMaker>, { you, players }: Viewpoint): string[] {
  const { view, events } = frame;
  const nameOf = (member: MemberId) => findPlayer(players, member)?.name ?? "";
  const sentences = events.map((flip) => {
    const { card, member, auto } = flip;
    const say = auto ? words.clockFlipped : member === you ? words.youFlipped : words.theyFlipped;
    return say({ name: nameOf(member), place: coordinate(card, view.columns), picture: nameFace(flip) });
  });

  const attempt = completedAttempt(frame);
  const finder = view.scores.find(({ member }) => member === events[events.length - 1]?.member);
  if (attempt === "miss") sentences.push(words.noMatch);
  else if (attempt && finder) {
    const cheer = attempt === "combo" ? words.combo({ count: view.streak }) : words.match;
    const say = finder.member === you ? words.youHave : words.theyHave;
    sentences.push(`${cheer} ${say({ name: nameOf(finder.member), count: finder.pairs })}`);
  }
  return sentences;
}

export function describeTimeout({ events, view }: Frame<MatchMaker>): string | undefined {
  const flip = events.find(({ auto }) => auto);
  return flip && words.timeRanOut({ place: coordinate(flip.card, view.columns) });
}
