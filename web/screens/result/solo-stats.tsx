import type { GameView } from "../../../src/protocol/server-messages.ts";
import { useTicking } from "../../components/use-ticking.ts";
import { bestSoloGame } from "../../device/bests.ts";
import type { GameUi } from "../../games/game-ui.ts";
import type { Scene } from "../room/scene.ts";
import "./solo-stats.css";

/** For the only player of a game: how it is going, and the best on this device. */
export function SoloStats({ scene, ui, view }: { scene: Scene; ui: GameUi; view: GameView }) {
  const { you, players } = scene.company;
  const solo = you !== null && players.length === 1 && ui.soloResult(view);
  if (!solo) return null;

  const { count, category, unit } = solo;
  const endedAt = view.result?.endedAt;
  const finished = endedAt ? { count, milliseconds: endedAt - view.startedAt, endedAt } : null;
  const best = bestSoloGame(`${view.kind}:${category}`, finished);
  const isNewBest = best !== null && best.endedAt === endedAt;
  return (
    <ul class="solo-stats plain-list" aria-label="Your game">
      <li>
        <b>{count}</b> {unit[count === 1 ? 0 : 1]}
      </li>
      <li>
        <Stopwatch elapsed={() => (endedAt ?? scene.connection.serverNow()) - view.startedAt} /> time
      </li>
      <li class={isNewBest ? "new-best" : undefined}>
        <b>{best?.count ?? "–"}</b> {isNewBest ? "new best!" : "your best"}
      </li>
    </ul>
  );
}

function Stopwatch({ elapsed }: { elapsed(): number }) {
  const seconds = useTicking(() => Math.max(0, Math.floor(elapsed() / 1000)));
  return <b>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`}</b>;
}
