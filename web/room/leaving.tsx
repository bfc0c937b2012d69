import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import { otherPeoplePresent, type Visit } from "../session/visit.ts";
import { Button } from "../ui/buttons.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { historyListeners } from "../ui/navigation.ts";

/** Leaving costs something when it gives up a seat in a running game, or the host's role. */
export function shouldAskBeforeLeaving(visit: Visit): boolean {
  const running = visit.room.phase === "playing";
  return visit.hosting ? running || otherPeoplePresent(visit).length > 0 : running && visit.company.you !== null;
}

interface LeaveDialogProps {
  visit: Visit;
  onLeave(): void;
  onClose(): void;
}

export function LeaveDialog({ visit, onLeave, onClose }: LeaveDialogProps) {
  const { session, hosting } = visit;
  const running = visit.room.phase === "playing";
  const endsGame = running && hosting;
  const [heir] = otherPeoplePresent(visit);

  // Leaving waits for the room's word on the hand-over, since leaving as host would end the game.
  const [handingOver, setHandingOver] = useState(false);
  useEffect(() => {
    if (handingOver && !hosting) onLeave();
  }, [handingOver, hosting]);

  const handOver = (member: string) => {
    setHandingOver(true);
    session.send({ type: "make-host", member });
  };
  const endGame = () => {
    session.send({ type: "to-lobby" });
    onClose();
  };

  return (
    <Dialog title={running ? words.leaveGame : words.leaveRoom} onClose={onClose}>
      {endsGame && <p>{heir ? words.endsUnlessHandedOver : words.endsIfYouLeave}</p>}
      {running && !hosting && <p>{words.turnsSkipped}</p>}
      {!running && hosting && heir && <p>{words.willBeHost(heir)}</p>}
      {endsGame && heir && (
        <Button onClick={() => handOver(heir.id)}>
          <span>{words.handOver(heir)}</span>
        </Button>
      )}
      {endsGame && <Button onClick={endGame}>{words.endAndStay}</Button>}
      <Button look="button danger" onClick={onLeave}>
        {endsGame ? words.leaveAndEnd : words.leave}
      </Button>
      <Button look="button primary" onClick={onClose}>
        {running ? words.keepPlaying : words.stay}
      </Button>
    </Dialog>
  );
}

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
