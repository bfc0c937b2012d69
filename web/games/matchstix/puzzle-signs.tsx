import { clsx } from "clsx";
import * as words from "#words/matchstix-puzzle";
import type { Card } from "../../../src/games/matchstix/figures.ts";
import { type Attempt, figuresMade, type Task } from "../../../src/games/matchstix/puzzles/attempt.ts";
import { number } from "../../../src/words/grammar.ts";
import type { CardMarks } from "./turning.tsx";
import styles from "./puzzle-signs.module.css";

/** A card that is down stays where it was, under its place in the order, so that no card moves while it is studied. */
export function signsOn(task: Task, attempt: Attempt, pointedAt: Card[]): CardMarks {
  const isDeadEnd = attempt.status === "dead-end";
  const down = new Set(figuresMade(attempt).filter((figure) => task.cards.includes(figure)));
  const marks: CardMarks = new Map();
  for (const card of pointedAt) {
    const sign = <Sign key="ring" look={isDeadEnd ? styles.warned : styles.hinted} badge={isDeadEnd ? "!" : ""} />;
    marks.set(card, { sign, words: words.isMarked });
  }
  [...down].forEach((card, place) => {
    marks.set(card, { sign: <Sign key="down" look={styles.down} badge={number(place + 1)} />, words: words.isDown });
  });
  return marks;
}

function Sign({ look, badge }: { look: string | undefined; badge: string }) {
  return (
    <span class={clsx(styles.root, look)} aria-hidden="true">
      {badge && <b>{badge}</b>}
    </span>
  );
}
