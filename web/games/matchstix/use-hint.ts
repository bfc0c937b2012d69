import { useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import { botMove } from "../../../src/games/matchstix/bot.ts";
import { cardOf } from "../../../src/games/matchstix/figures.ts";
import { afterMove } from "../../../src/games/matchstix/moves.ts";
import type { Stick } from "../../../src/games/matchstix/sticks.ts";
import type { View } from "../../../src/games/matchstix/types.ts";
import { seeded } from "../../../src/games/random.ts";

/** The Hard bot's move, given away in two parts: which stick, and then where. */
export interface Hint {
  from: Stick;
  to: Stick | null;
  /** If not, there is no match to be had, and the move works towards one. */
  matches: boolean;
}

export function useHint(view: View, you: MemberId | null): [hint: Hint | null, askForMore: () => void] {
  // Every Solitary move changes the pile or the points. The turn number would not do, as a pause changes it too.
  const position = `${view.pile} ${view.scores[0]?.points} ${view.sticks}`;
  const [asked, setAsked] = useState({ position, times: 0 });
  const times = asked.position === position ? asked.times : 0;
  const askForMore = () => setAsked({ position, times: times + 1 });
  if (times === 0 || you === null) return [null, askForMore];

  const move = botMove({ seat: you, view, movesSinceMatch: 0 }, "hard", seeded(position));
  const figure = cardOf(afterMove(view.sticks, move));
  const matches = view.hands.some(({ cards }) => cards?.includes(figure));
  return [{ from: move.from, to: times > 1 ? move.to : null, matches }, askForMore];
}
