import { coordinate } from "../../../src/games/match-maker/board.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { counted } from "../../ui/counted.ts";
import type { Company } from "../../ui/players.tsx";
import { completedAttempt } from "./changes.ts";

export function describePairs(pairs: number): string {
  return counted(pairs, "pair");
}

export function announce(frame: Frame<MatchMaker>, { you, players }: Company): string[] {
  const { view, events } = frame;
  const nameOf = (member: string) =>
    member === you ? "You" : (players.find(({ id }) => id === member)?.name ?? "Someone");
  const sentences = events.map(
    ({ card, picture, member, auto }) =>
      `${auto ? "Time ran out. The clock" : nameOf(member)} flipped ${coordinate(card, view.columns)}, ${picture}.`,
  );

  const attempt = completedAttempt(frame);
  const finder = view.scores.find(({ member }) => member === events[events.length - 1]?.member);
  if (attempt === "miss") sentences.push("No match.");
  else if (attempt && finder) {
    const cheer = attempt === "combo" ? `A match, ${view.streak} in a row!` : "A match!";
    const has = finder.member === you ? "have" : "has";
    sentences.push(`${cheer} ${nameOf(finder.member)} ${has} ${describePairs(finder.pairs)}.`);
  }
  return sentences;
}
