import * as words from "#words/anytime";
import { misses, outOf } from "#words/race";
import type { AnytimeBoard, AnytimeView, GoResult } from "../../../../src/protocol/anytime.ts";
import type { Visit } from "../../../session/visit.ts";
import { describeTime } from "../../../ui/stopwatch.ts";
import styles from "./own-line.module.css";

/** The time that the latest go has taken, over all of its boards. */
export function timeOfGo({ line, result, pausedAt, startedAt, pausedFor = 0 }: AnytimeBoard, now: number): number {
  return line.timeBefore + Math.max(0, (result?.endedAt ?? pausedAt ?? now) - startedAt - pausedFor);
}

export function ownBoardOf({ session }: Visit): AnytimeBoard | undefined {
  return session.board.value?.view as AnytimeBoard | undefined;
}

/** How this screen's player has done: their first go, the latest and the best, as far as those differ. */
export function OwnLine({ visit, view: { goal } }: { visit: Visit; view: AnytimeView }) {
  const board = ownBoardOf(visit);
  if (!board) return null;
  const { progress, slips, goes, first, best, place } = board.line;
  const latest = { time: timeOfGo(board, visit.session.serverNow()), slips };
  const isFinished = progress === goal;
  const entry = (label: string, go: GoResult, figure = describeTime(go.time)) => (
    <div>
      <dt class="eyebrow">{label}</dt>
      <dd>
        <b>{figure}</b> <small>{misses({ count: go.slips })}</small>
      </dd>
    </div>
  );
  return (
    <>
      <dl class={styles.root}>
        {first && goes > 1 && entry(words.firstGo, first)}
        {isFinished ? entry(words.thisGo, latest) : entry(words.soFar, latest, outOf({ count: progress, total: goal }))}
        {best && goes > 1 && entry(words.bestGo, best)}
      </dl>
      {place !== null && <p class={styles.place}>{words.yourPlace({ place })}</p>}
    </>
  );
}
