import { useMemo, useRef, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import { botMove } from "../../../src/games/matchstix/bot.ts";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove } from "../../../src/games/matchstix/moves.ts";
import type { Stick } from "../../../src/games/matchstix/sticks.ts";
import type { Matchstix, View } from "../../../src/games/matchstix/types.ts";
import { seeded } from "../../../src/games/random.ts";
import type { BoardProps } from "../game-ui.ts";

/** The Hard bot's move, given away in two parts: which stick, and then where. */
export interface Hint {
  from: Stick;
  to: Stick | null;
  /** Whether the move matches a card. If not, no match is possible, and the move works towards one. */
  matches: boolean;
}

export interface Hinting {
  hint: Hint | null;
  canAsk: boolean;
  askForMore(): void;
}

/** A hint shows only once the game has counted it, so it is the same on every screen of that player's. */
export function useHint({
  frame: { view },
  you,
  canMove,
  onMove,
}: Omit<BoardProps<Matchstix>, "players" | "tv">): Hinting {
  const position = view.hinted ? positionOf(view) : null;
  const whole = useMemo(() => (position && you !== null ? hintFor(view, you) : null), [position, you]);
  const [askedWhereAt, setAskedWhereAt] = useState<string | null>(null);
  const unanswered = useRef(false);

  async function askForMore(): Promise<void> {
    setAskedWhereAt(position);
    if (position || unanswered.current) return;
    unanswered.current = true;
    await onMove({ hint: true });
    unanswered.current = false;
  }

  return { hint: whole && (askedWhereAt === position ? whole : { ...whole, to: null }), canAsk: canMove, askForMore };
}

export function hintFor(view: View, seat: MemberId): Hint {
  const move = botMove({ seat, view, movesSinceMatch: 0 }, "hard", seeded(positionOf(view)));
  const figure = cardOf(afterMove(view.sticks, move));
  return { ...move, matches: view.hands.some(({ cards }) => cards?.includes(figure)) };
}

/**
 * Identifies a position: every Solitary move changes the pile or the points. The turn number would not do, as a pause
 * changes it too.
 */
function positionOf({ pile, scores, sticks }: View): string {
  return `${pile} ${scores[0]?.points} ${sticks}`;
}
