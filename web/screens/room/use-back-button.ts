import { useLayoutEffect } from "preact/hooks";
import { historyListeners } from "../../navigation.ts";

/**
 * A page cannot refuse the back button. So while there is something to `ask`, an extra history entry stands
 * in front of the room's own, and going back from it only asks. `onGone` is called when the room is really left.
 */
export function useBackButton(ask: (() => void) | null, onGone: () => void): void {
  useLayoutEffect(() => {
    const { pathname } = location;
    const guard = () => history.state?.guard || history.pushState({ ...history.state, guard: true }, "");
    const onPop = () => {
      if (location.pathname !== pathname) return onGone();
      if (history.state?.guard) return;
      // The entry was left over from a game that has ended, so the press is passed on.
      if (!ask) return history.back();
      guard();
      ask();
    };
    if (ask) guard();
    historyListeners.add(onPop);
    return () => historyListeners.delete(onPop);
  });
}
