import { clsx } from "clsx";
import * as words from "#words/puzzles";
import { LADDERS, type LadderId } from "../../../src/games/matchstix/puzzles/levels.ts";
import { levelOf, STEPS_IN_A_LEVEL, type Standing } from "../../../src/games/matchstix/puzzles/standing.ts";
import { number } from "../../../src/words/grammar.ts";
import styles from "./rungs.module.css";

export function describeLevel(ladder: LadderId, standing: Standing): string {
  return words.level({ level: levelOf(ladder, standing) + 1, levels: LADDERS[ladder].length });
}

/** A ladder's levels, with the steps of the present one, and the count of puzzles solved. */
export function Rungs({ ladder, standing }: { ladder: LadderId; standing: Standing }) {
  const present = levelOf(ladder, standing);
  const done = Math.min(standing.step - present * STEPS_IN_A_LEVEL, STEPS_IN_A_LEVEL);
  const label = `${describeLevel(ladder, standing)}: ${words.steps({ done, steps: STEPS_IN_A_LEVEL })}`;
  return (
    <div class={styles.root}>
      <div class={styles.levels} role="img" aria-label={label}>
        {LADDERS[ladder].map((_, level) =>
          level === present ? (
            <span key={level} class={styles.present}>
              <b>{number(level + 1)}</b>
              {Array.from({ length: STEPS_IN_A_LEVEL }, (_, step) => (
                <i key={step} class={clsx(step < done && styles.climbed)} />
              ))}
            </span>
          ) : (
            <i key={level} class={clsx(level < present && styles.climbed)} />
          ),
        )}
      </div>
      <p class={styles.counts}>
        <span>{words.solved({ count: standing.solved })}</span> <span>{words.inARow({ count: standing.inARow })}</span>{" "}
        <span>{words.mostInARow({ count: standing.mostInARow })}</span>
      </p>
    </div>
  );
}
