import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import * as words from "#words/room";
import type { ClientMessage } from "../../../src/protocol/client-messages.ts";
import { otherPeoplePresent, type Visit } from "../../session/visit.ts";
import { Button } from "../../ui/buttons.tsx";

interface OwnerLeavingProps {
  visit: Visit;
  onLeave(): void;
  onClose(): void;
  /** What anyone is told and offered. */
  children: ComponentChildren;
}

/** What an owner's leaving would do to the game and the room, and their ways of going. */
export function OwnerLeaving({ visit, onLeave, onClose, children }: OwnerLeavingProps) {
  const { session, room } = visit;
  const others = otherPeoplePresent(visit);
  const heir = others.find((other) => other === visit.host) ?? others[0];

  // An owner goes only once the room has heard, since a connection may be dead and not know it yet.
  const [going, setGoing] = useState(false);
  const heard = going && (!visit.owning || session.ending.value !== null);
  useLayoutEffect(() => {
    if (heard) onLeave();
  }, [heard]);

  const goAfter = (message: ClientMessage) => {
    setGoing(true);
    session.send(message);
  };
  const endGame = () => {
    session.send({ type: "to-lobby" });
    onClose();
  };

  if (!session.online.value || !visit.owning) return children;
  if (room.phase !== "playing") {
    // A room that lasts stays its owner's.
    if (!heir || room.code === room.longCode) return children;
    return (
      <>
        <p>{words.willBeHost(heir)}</p>
        <Button look="button danger" onClick={onLeave}>
          {words.leave}
        </Button>
      </>
    );
  }
  return (
    <>
      <p>{heir ? words.endsUnlessHandedOver : words.endsIfYouLeave}</p>
      {heir && (
        <Button onClick={() => goAfter({ type: "make-host", member: heir.id })}>
          <span>{words.handOver(heir)}</span>
        </Button>
      )}
      <Button onClick={endGame}>{words.endAndStay}</Button>
      <Button look="button danger" onClick={() => goAfter({ type: "leave" })}>
        {words.leaveAndEnd}
      </Button>
    </>
  );
}
