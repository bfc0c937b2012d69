import { useEffect, useState } from "preact/hooks";
import { Button } from "../../components/button.tsx";
import { Dialog } from "../../components/dialog.tsx";
import { otherPeoplePresent, type Scene } from "./scene.ts";

/** Leaving costs something when it gives up a seat in a running game, or the host's role. */
export function shouldAskBeforeLeaving(scene: Scene): boolean {
  const running = scene.room.phase === "playing";
  return scene.hosting ? running || otherPeoplePresent(scene).length > 0 : running && scene.company.you !== null;
}

interface LeaveDialogProps {
  scene: Scene;
  onLeave(): void;
  onClose(): void;
}

export function LeaveDialog({ scene, onLeave, onClose }: LeaveDialogProps) {
  const { connection, hosting } = scene;
  const running = scene.room.phase === "playing";
  const endsGame = running && hosting;
  const [heir] = otherPeoplePresent(scene);

  // Leaving waits for the room's word on the hand-over, since leaving as host would end the game.
  const [handingOver, setHandingOver] = useState(false);
  useEffect(() => {
    if (handingOver && !hosting) onLeave();
  }, [handingOver, hosting]);

  const handOver = (member: string) => {
    setHandingOver(true);
    connection.send({ type: "make-host", member });
  };
  const endGame = () => {
    connection.send({ type: "to-lobby" });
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
