import { useEffect } from "preact/hooks";
import { playSound } from "../../feedback/sound.ts";

const TITLE_CUE = "Your turn! · ";

/** A chime, a buzz and the tab's title, for a player who is looking at the TV or at another tab. */
export function useTurnCue(yourTurn: boolean): void {
  useEffect(() => {
    if (!yourTurn) return;
    document.title = TITLE_CUE + document.title;
    playSound("turn");
    // Before the first tap a browser refuses to buzz, and complains.
    if (navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([60, 40, 60]);
    return () => {
      document.title = document.title.replace(TITLE_CUE, "");
    };
  }, [yourTurn]);
}
