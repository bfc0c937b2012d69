import type { GameView } from "../../src/protocol/server-messages.ts";
import { bestSoloGame } from "../device/bests.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { useTicking } from "../ui/hooks.ts";
import "./solo-stats.css";

/** For the only player of a game: how it is going, and the best on this device. */
export function SoloStats({ visit, ui, view }: { visit: Visit; ui: GameUi; view: GameView }) {
  const { you, players } = visit.company;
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
        <Stopwatch elapsed={() => (endedAt ?? visit.session.serverNow()) - view.startedAt} /> time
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

/** Three numbers side by side, as in a game played alone in a room. */
export function Figures({ figures }: { figures: [count: number | null, label: string][] }) {
  return (
    <ul class="solo-stats plain-list">
      {figures.map(([count, label]) => (
        <li key={label}>
          <b>{count ?? "–"}</b> {label}
        </li>
      ))}
    </ul>
  );
}
