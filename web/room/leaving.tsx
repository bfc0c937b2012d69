import { useEffect, useLayoutEffect, useState } from "preact/hooks";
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
    <Dialog title={running ? "Leave the game?" : "Leave the room?"} onClose={onClose}>
      {endsGame && <p>You are the host, so the game ends if you leave{heir && " without handing over"}.</p>}
      {running && !hosting && <p>Your turns will be skipped, and your score stands. You can come back by the link.</p>}
      {!running && hosting && heir && (
        <p>
          <bdi>{heir.name}</bdi> will be the host.
        </p>
      )}
      {endsGame && heir && (
        <Button onClick={() => handOver(heir.id)}>
          <span>
            Hand over to <bdi>{heir.name}</bdi> and leave
          </span>
        </Button>
      )}
      {endsGame && <Button onClick={endGame}>End this game and stay</Button>}
      <Button look="button danger" onClick={onLeave}>
        {endsGame ? "Leave and end the game" : "Leave"}
      </Button>
      <Button look="button primary" onClick={onClose}>
        {running ? "Keep playing" : "Stay"}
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
