import type { ComponentChildren } from "preact";
import { helped } from "#words/room";
import { betweenNotes } from "#words/ui";
import type { Place } from "../../src/games/game.ts";
import { findPlayer, type Player, type Viewpoint } from "../ui/players.tsx";
import type { Placing } from "./place-list.tsx";
import { describeWinners } from "./turn.ts";

/** A result, ready to be drawn on a phone or a TV. */
export interface Outcome {
  heading: ComponentChildren;
  /** The name in the heading, where it stands for a whole team of winners. */
  teamName?: string;
  rating?: string | undefined;
  /** Best first. There are none if nobody played, or all who did were removed. */
  placings: Placing[];
  /** How many of them a big screen may name. */
  named: number;
}

/** Someone who turned out to have had two seats has one line, for the better. */
export function outcomeOf<Line extends Place>(
  places: Line[],
  { you, players }: Viewpoint,
  describe: (line: Line) => Pick<Placing, "figure" | "note">,
): Outcome {
  const personIn = ({ member }: Line) => findPlayer(players, member)?.sameAs ?? member;
  const lines = places.filter((line) => places.find((other) => personIn(other) === personIn(line)) === line);
  const yours = lines.find((line) => personIn(line) === you);
  const placings = lines.flatMap((line) => {
    const player = findPlayer(players, line.member);
    if (!player) return [];
    const { note, figure } = describe(line);
    // The star is the result's, whatever has been done with the switch since.
    const marked: Player = { ...player, help: line.helped && 1 };
    const notes = line.helped ? [note, note && betweenNotes, helped] : note;
    return { place: line.place, player: marked, yours: line === yours, note: notes, figure };
  });
  return {
    heading: describeWinners({ places: lines }, { you: yours?.member ?? null, players }),
    placings,
    named: placings.length,
  };
}

/** The leading half, or a podium's three. A class should not be able to work out who came last. */
export function leadersAmong({ length }: Placing[]): number {
  return Math.max(3, Math.floor(length / 2));
}

const PODIUM_STEPS = 3;
const PODIUM_HOLDS = 5;

/** The first three places. A tie is never cut in half: if it does not fit it stays off, unless it is for the win. */
export function onPodium(placings: Placing[]): Placing[] {
  const leaders = placings.filter(({ place }) => place <= PODIUM_STEPS);
  const fitting = firstWhole(leaders, PODIUM_HOLDS);
  return fitting[0] ? fitting : leaders.slice(0, PODIUM_HOLDS);
}

/** At most so many of the best, without a part of any tie. */
export function firstWhole(placings: Placing[], most: number): Placing[] {
  return placings.filter(({ place }) => place < (placings[most]?.place ?? Infinity));
}
