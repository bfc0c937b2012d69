import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import * as words from "#words/solo-stats";
import type { GameView } from "../../src/protocol/server-messages.ts";
import { number } from "../../src/words/grammar.ts";
import { bestSoloScore, saveIfBest } from "../device/bests.ts";
import type { GameUi } from "../games/game-ui.ts";
import type { Visit } from "../session/visit.ts";
import { useTicking } from "../ui/hooks.ts";
import styles from "./solo-stats.module.css";

interface SoloStatsProps {
  visit: Visit;
  ui: Pick<GameUi, "soloResult">;
  view: GameView;
  look?: string;
}

/** Tells the only player of a game how it is going, and the best on this device. */
export function SoloStats({ visit, ui, view, look }: SoloStatsProps) {
  const { you, players } = visit.viewpoint;
  const solo = you !== null && players.length === 1 && ui.soloResult(view);
  const category = solo ? `${view.kind}:${solo.category}` : "";
  const endedAt = view.result?.endedAt;
  const played = () => (endedAt ?? view.pausedAt ?? visit.session.serverNow()) - view.startedAt - (view.pausedFor ?? 0);
  const finished = solo && endedAt && !view.helped ? { count: solo.count, milliseconds: played(), endedAt } : null;
  useLayoutEffect(() => {
    if (finished) saveIfBest(category, finished);
  }, [finished?.endedAt]);
  if (!solo) return null;

  const best = bestSoloScore(category, finished);
  const isNewBest = best && best.endedAt === endedAt && !solo.hinted;
  return (
    <ul class={clsx("plain-list", styles.root, look)} aria-label={words.yourGame}>
      <li>{solo.figure}</li>
      <Stopwatch played={played} />
      <li class={isNewBest ? styles.newBest : undefined}>
        {isNewBest ? words.newBest(best) : view.helped ? words.withHelp() : describeBest(best?.count, solo.hinted)}
      </li>
    </ul>
  );
}

/** Games with hints have a best of their own, so the number that was here changes with the first hint. */
export function describeBest(count: number | undefined, hinted = false): ComponentChildren {
  if (count === undefined) return hinted ? words.hintCountsApart() : words.noBestYet();
  return (hinted ? words.bestWithHints : words.yourBest)({ count });
}

function Stopwatch({ played }: { played(): number }) {
  const seconds = useTicking(() => Math.max(0, Math.floor(played() / 1000)));
  const time = `${number(Math.floor(seconds / 60))}:${number(seconds % 60).padStart(2, number(0))}`;
  return <li>{words.time({ time })}</li>;
}

/** A few numbers side by side, as in a game played alone in a room. */
export function Figures({ figures }: { figures: ComponentChildren[] }) {
  return (
    <ul class={clsx("plain-list", styles.root)}>
      {figures.map((figure, index) => (
        <li key={index}>{figure}</li>
      ))}
    </ul>
  );
}
