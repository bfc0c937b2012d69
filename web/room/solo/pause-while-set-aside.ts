import { useEffect } from "preact/hooks";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import type { Visit } from "../../session/visit.ts";
import { isGameSetAside } from "../../ui/running-game.ts";

/** Neither the time nor the clock of someone who plays alone runs during a lesson. */
export function PauseWhileSetAside({ visit, view }: { visit: Visit; view: GameView }) {
  const { session, viewpoint, hosting } = visit;
  const isAlone = hosting && viewpoint.you && viewpoint.players.length === 1;
  useEffect(() => {
    if (!isGameSetAside.value || !isAlone || view.pausedBy || view.result) return;
    session.send({ type: "pause", paused: true });
    return () => void session.send({ type: "pause", paused: false });
  }, [isGameSetAside.value]);
  return null;
}
