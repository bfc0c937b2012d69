import { useState } from "preact/hooks";
import type { GameView } from "../../../src/protocol/server-messages.ts";
import { Button } from "../../components/button.tsx";
import type { GameUi } from "../../games/game-ui.ts";
import type { Scene } from "../room/scene.ts";
import { WaitingForHost } from "../room/waiting-for-host.tsx";
import { ChangeGame, DealForm } from "../table/deal-form.tsx";
import { FinalCount } from "./final-count.tsx";
import { SoloStats } from "./solo-stats.tsx";

interface ResultScreenProps {
  scene: Scene;
  ui: GameUi;
  view: GameView;
  alone: boolean;
  onReview(startedAt: number): void;
}

export function ResultScreen({ scene, ui, view, alone, onReview }: ResultScreenProps) {
  const [again, setAgain] = useState(false);
  if (again && scene.hosting) return <DealForm scene={scene} ui={ui} alone={alone} />;
  const review = () => {
    // Asked for at the tap, since the host may deal again before the review's code has arrived.
    scene.connection.send({ type: "get-record" });
    onReview(view.startedAt);
  };
  return (
    <>
      <FinalCount ui={ui} view={view} {...scene.company}>
        <SoloStats scene={scene} ui={ui} view={view} />
        <Button onClick={review}>Review and replay</Button>
      </FinalCount>
      {scene.hosting ? (
        <div class="row next-step">
          <Button look="button primary" onClick={() => setAgain(true)}>
            Play again
          </Button>
          <ChangeGame scene={scene} />
        </div>
      ) : (
        <WaitingForHost scene={scene}>chooses what comes next.</WaitingForHost>
      )}
    </>
  );
}
