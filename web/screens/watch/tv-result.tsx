import type { GameView } from "../../../src/protocol/server-messages.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { FinalCount } from "../result/final-count.tsx";
import type { Scene } from "../room/scene.ts";
import { TvFrame } from "./tv-frame.tsx";

export function TvResult({ scene, ui, view }: { scene: Scene; ui: GameUi; view: GameView }) {
  return (
    <TvFrame room={scene.room} headcount={scene.company.players.length}>
      <FinalCount ui={ui} view={view} {...scene.company} />
    </TvFrame>
  );
}
