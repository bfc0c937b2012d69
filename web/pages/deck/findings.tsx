// What was made of a list, in short: its first and last pairs, what stops play, and the rows that are left out.

import { clsx } from "clsx";
import deckWords from "#words/deck";
import words from "#words/deck-reading";
import { DECK_LIMITS } from "../../../src/games/deck.ts";
import { canBeUsed, type LeftOut } from "../../decks/reader/entries.ts";
import type { List } from "../../decks/reader/list.ts";
import { filledCells, type Row } from "../../decks/reader/table.ts";
import { Button } from "../../ui/buttons.tsx";
import { Pairs } from "./cards.tsx";
import styles from "./findings.module.css";

const MOST_ROWS_NAMED = 3;

/** These are left out as their writer meant, or are told of as a problem. The table marks them all the same. */
export const UNREMARKABLE: LeftOut[] = ["heading", "lesson", "unused", "too-many"];

export function sayWhy(reason: LeftOut): string {
  return reason === "too-long" ? words["why-too-long"]({ most: DECK_LIMITS.faceCharacters }) : words[`why-${reason}`];
}

interface FindingsProps {
  list: List;
  problem: string | undefined;
  onShow(reason: LeftOut): void;
  onUse(places: number[], isUsed: boolean): void;
}

export function Findings({ list, problem, onShow, onUse }: FindingsProps) {
  const { entries, deck, table, columns } = list;
  const byReason = new Map<LeftOut, number[]>();
  for (const [at, { leftOut }] of entries.entries()) {
    if (leftOut && !byReason.get(leftOut)?.push(at)) byReason.set(leftOut, [at]);
  }
  const tooMany = byReason.get("too-many");
  const hiddenColumns = table.hiddenColumns?.filter((column) => !columns.includes(column)).length;
  const ends = deck.pairs.filter((_, place) => place === 0 || place === deck.pairs.length - 1);

  return (
    <>
      {ends.length > 0 && (
        <div class={styles.glimpse} aria-hidden="true">
          <Pairs look={styles.firstAndLast} pairs={ends} languages={list.languages} />
        </div>
      )}
      <p class={styles.counts}>{describeDeck(deck)}</p>
      {problem && (
        <div class={clsx(styles.finding, styles.stops)}>
          <p>{problem}</p>
          {tooMany && (
            <Button look="button small" onClick={() => onUse(tooMany, false)}>
              {words.leaveOutFrom({ row: entries[tooMany[0] ?? 0]?.row.line ?? 0 })}
            </Button>
          )}
        </div>
      )}
      {[...byReason]
        .filter(([reason]) => !UNREMARKABLE.includes(reason))
        .map(([reason, places]) => (
          <div key={reason} class={styles.finding}>
            <Button look={styles.rows} onClick={() => onShow(reason)}>
              <b>
                {words.leftOut({ count: places.length })} {sayWhy(reason)}
              </b>{" "}
              {places.slice(0, MOST_ROWS_NAMED).map((at) => (
                <RowName key={at} row={table.rows[at]} />
              ))}
            </Button>
            {canBeUsed(reason) && (
              <Button look="text-button" onClick={() => onUse(places, true)}>
                {reason === "one-side" ? words.useAsTwins : words.useAnyway}
              </Button>
            )}
          </div>
        ))}
      {hiddenColumns ? <p class={styles.finding}>{words.hiddenColumns({ count: hiddenColumns })}</p> : null}
    </>
  );
}

function describeDeck({ pairs, lessons }: List["deck"]): string {
  return lessons
    ? words.pairsInLessons({ pairs: pairs.length, lessons: lessons.length })
    : deckWords.pairs({ count: pairs.length });
}

function RowName({ row }: { row: Row | undefined }) {
  if (!row) return null;
  return (
    <span class="name" translate={false}>
      {row.line}. <bdi>{filledCells(row).join(" · ").slice(0, 80)}</bdi>{" "}
    </span>
  );
}
