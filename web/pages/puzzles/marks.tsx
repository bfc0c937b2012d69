// A mark for each move of the day's puzzles, as the shared text has them.

import { clsx } from "clsx";
import * as dailyWords from "#words/daily";
import * as words from "#words/puzzles";
import { type Attempt, marksOf } from "../../../src/games/matchstix/puzzles/attempt.ts";
import styles from "./marks.module.css";

const LOOKS = { clean: styles.clean, retried: styles.retried, hinted: styles.hinted };
const NAMES = { retried: words.retried, hinted: words.hinted };

/** A move that is still to be found has an empty mark. */
export function Marks({ attempt }: { attempt: Attempt }) {
  const found = attempt.played.length - Number(attempt.status === "dead-end");
  return (
    <span class={styles.marks} aria-hidden="true">
      {marksOf(attempt).map((mark, move) => (
        <i key={`${move} ${move < found}`} class={move < found ? LOOKS[mark] : styles.empty} />
      ))}
    </span>
  );
}

/** Over the board: all three, with the one at `place` picked out. */
export function MarksRow({ attempts, place }: { attempts: Attempt[]; place: number }) {
  return (
    <div class={styles.line}>
      {attempts.map((attempt, index) => (
        <div key={index} class={clsx(index === place && styles.present)}>
          <Marks attempt={attempt} />
        </div>
      ))}
    </div>
  );
}

/** In the result: one under another, with a key to those that are there. */
export function MarksBlock({ attempts }: { attempts: Attempt[] }) {
  const all = attempts.flatMap(marksOf);
  const clean = all.filter((mark) => mark === "clean").length;
  return (
    <figure class={styles.block}>
      {attempts.map((attempt, index) => (
        <Marks key={index} attempt={attempt} />
      ))}
      <figcaption>
        {dailyWords.atFirstTry({ clean, all: all.length })}
        <ul class="plain-list">
          {(["retried", "hinted"] as const).map(
            (mark) =>
              all.includes(mark) && (
                <li key={mark}>
                  <i class={LOOKS[mark]} /> {NAMES[mark]}
                </li>
              ),
          )}
        </ul>
      </figcaption>
    </figure>
  );
}
