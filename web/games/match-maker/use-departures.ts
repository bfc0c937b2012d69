import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { MemberId } from "../../../src/games/game.ts";
import type { MatchMaker } from "../../../src/games/match-maker/types.ts";
import type { Frame } from "../../session/frames.ts";
import { type Departure, departures } from "./changes.ts";

const MATCH_SHOWN_FOR = 650;
/** As long as a card's face takes to turn out of sight in card.css. */
const TURNING_BACK_FOR = 130;

/**
 * The cards that keep their picture for a moment after the view has dropped it: a match on show, and a miss as it
 * turns back. Each has its own timer, so none waits for another, and a jump or a hidden tab drops them all.
 */
export function useDepartures(frame: Frame<MatchMaker>, onWon: (card: number, owner: MemberId) => void): Departure[] {
  const shown = useRef<Departure[]>([]);
  const [, redraw] = useState({});

  // Worked out while rendering: an effect would come after a frame in which the picture had already gone.
  useMemo(() => {
    const fresh = departures(frame);
    shown.current = frame.before && !document.hidden ? [...fresh, ...shown.current] : [];
    for (const departure of fresh) {
      setTimeout(() => depart(departure), departure.owner ? MATCH_SHOWN_FOR : TURNING_BACK_FOR);
    }
  }, [frame]);

  useEffect(
    () => () => {
      shown.current = [];
    },
    [],
  );

  function depart(departure: Departure): void {
    if (!shown.current.includes(departure)) return;
    if (departure.owner && !document.hidden) onWon(departure.card, departure.owner);
    shown.current = shown.current.filter((other) => other !== departure);
    redraw({});
  }

  return shown.current;
}
