import type { GameView } from "../../../src/protocol/server-messages.ts";
import { useLoaded } from "../../components/use-loaded.ts";
import type { GameUi } from "../../games/game-ui.ts";
import { GAME_ENTRIES } from "../../games/list.ts";
import { FinalCount } from "../result/final-count.tsx";
import type { Scene } from "../room/scene.ts";
import { TvFrame } from "./tv-frame.tsx";

const loadReview = () => import("../../review/tv-review.tsx");

export function TvResult({ scene, ui, view }: { scene: Scene; ui: GameUi; view: GameView }) {
  const TvReview = useLoaded(loadReview);
  const review = GAME_ENTRIES[scene.room.game].review && TvReview && (
    <TvReview scene={scene} startedAt={view.startedAt} />
  );
  return (
    <TvFrame room={scene.room} headcount={scene.company.players.length} aside={review}>
      <FinalCount ui={ui} view={view} {...scene.company} />
    </TvFrame>
  );
}
