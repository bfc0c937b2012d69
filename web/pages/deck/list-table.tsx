// A list as rows and columns. A tap chooses a side's column, puts a row in or out, or opens it to be changed.

import { clsx } from "clsx";
import { useEffect, useId, useMemo, useState } from "preact/hooks";
import deckWords from "#words/deck";
import words from "#words/deck-reading";
import { DECK_LIMITS, pictureOn } from "../../../src/games/deck.ts";
import { withColumn, withUse } from "../../decks/list-draft.ts";
import { canBeUsed, type Entry, type LeftOut } from "../../decks/reader/entries.ts";
import type { List } from "../../decks/reader/list.ts";
import { Button } from "../../ui/buttons.tsx";
import { useBoxSize } from "../../ui/hooks.ts";
import { namePicture, Picture } from "../../ui/picture.tsx";
import { langOf } from "./cards.tsx";
import { sayWhy, UNREMARKABLE } from "./findings.tsx";
import type { ListProps } from "./list-view.tsx";
import { usePages } from "./pager.tsx";
import { RowDialog } from "./row-dialog.tsx";
import styles from "./list-table.module.css";

const ROWS_ON_A_PAGE = 25;
/** In pixels: what the numbers and the two sides need, and what each other column does. */
const [SIDES_WIDTH, OTHER_WIDTH] = [250, 80];

interface ListTableProps extends ListProps {
  /** Shows only the rows that are left out for this reason, while there are any. */
  only: LeftOut | undefined;
  onShowAll(): void;
}

export function ListTable({ draft, list, change, only, onShowAll }: ListTableProps) {
  const { entries, columns } = list;
  const { ref: box, width } = useBoxSize();
  const [search, setSearch] = useState("");
  const [firstOther, setFirstOther] = useState(0);
  const [opened, setOpened] = useState<{ at: number; side: 0 | 1 }>();

  const isFiltered = only && entries.some(({ leftOut }) => leftOut === only);
  const found = useMemo(() => {
    const wanted = search.trim().toLowerCase();
    const fits = ({ row, leftOut }: Entry) =>
      isFiltered ? leftOut === only : !wanted || row.cells.some((cell) => cell.toLowerCase().includes(wanted));
    return [...entries.entries()].filter(([, entry]) => fits(entry));
  }, [entries, search, isFiltered && only]);
  const { shown, pager, turnTo } = usePages(found, ROWS_ON_A_PAGE);
  useEffect(() => turnTo(0), [search, only, draft.fileName]);
  // What is typed goes in at the end of a table.
  useEffect(() => void (draft.table && draft.text && turnTo(entries.length)), [draft.text]);

  // Nothing scrolls sideways, so the other columns take turns where there is no room for all of them.
  const others = list.allColumns.filter((column) => !columns.includes(column));
  const room = Math.max(1, Math.floor((width - SIDES_WIDTH) / OTHER_WIDTH));
  const from = firstOther < others.length && others.length > room ? firstOther : 0;
  const inView = list.allColumns.filter(
    (one) => columns.includes(one) || others.slice(from, from + room).includes(one),
  );

  function toggle(at: number, { leftOut }: Entry): void {
    if (leftOut && !canBeUsed(leftOut)) setOpened({ at, side: 0 });
    else change(withUse(draft, list, [at], Boolean(leftOut)));
  }

  return (
    <div class="stack" ref={box}>
      {isFiltered ? (
        <Button look="button small" onClick={onShowAll}>
          {words.showAll}
        </Button>
      ) : (
        (entries.length > ROWS_ON_A_PAGE || search) && (
          <input
            class={clsx("field", styles.search)}
            type="search"
            dir="auto"
            autoCorrect="off"
            aria-label={words.find}
            placeholder={words.find}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        )
      )}
      {others.length > room && (
        <Button look={clsx("text-button", styles.more)} onClick={() => setFirstOther(from + room)}>
          {words.otherColumns({ shown: inView.length, count: list.allColumns.length })}
        </Button>
      )}
      <table class={styles.table} aria-label={deckWords.cards}>
        <Head list={list} inView={inView} onChoose={(side, column) => change(withColumn(draft, list, side, column))} />
        {shown.map(([at, entry]) => (
          <RowView
            key={at}
            entry={entry}
            list={list}
            inView={inView}
            onToggle={() => toggle(at, entry)}
            onOpen={(side) => setOpened({ at, side })}
          />
        ))}
      </table>
      {pager}
      {opened && (
        <RowDialog draft={draft} list={list} change={change} {...opened} onClose={() => setOpened(undefined)} />
      )}
    </div>
  );
}

function Head({
  list,
  inView,
  onChoose,
}: {
  list: List;
  inView: number[];
  onChoose(side: 0 | 1, column: number): void;
}) {
  const group = useId();
  const { columns, names } = list;
  return (
    <thead>
      <tr>
        <td class={styles.number} />
        {inView.map((column) => (
          <th key={column} scope="col" class={clsx(!columns.includes(column) && styles.other)}>
            {names[column] ? (
              <bdi id={`${group}-${column}`} class="name" translate={false}>
                {names[column]}
              </bdi>
            ) : (
              <span id={`${group}-${column}`} class="name">
                {words.column({ place: column + 1 })}
              </span>
            )}
            {inView.length > 1 &&
              ([0, 1] as const).map((side) => (
                <label key={side} class={styles.side} data-side={side}>
                  <input
                    type="radio"
                    name={`${group}-${side}`}
                    checked={columns[side] === column}
                    aria-labelledby={`${group}-${column}-${side} ${group}-${column}`}
                    onChange={() => onChoose(side, column)}
                  />
                  <span id={`${group}-${column}-${side}`} class="name">
                    {side ? words.secondSide : words.firstSide}
                  </span>
                </label>
              ))}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface RowViewProps {
  entry: Entry;
  list: List;
  inView: number[];
  onToggle(): void;
  onOpen(side: 0 | 1): void;
}

function RowView({ entry: { row, leftOut }, list, inView, onToggle, onOpen }: RowViewProps) {
  // A change to a row would settle how the text is cut, which is what a question may be asking.
  const isFixed = Boolean(list.question);
  const whyId = useId();
  return (
    <tbody class={clsx(leftOut && styles.leftOut)}>
      <tr>
        <th scope="row" rowSpan={leftOut ? 2 : 1}>
          <label class={styles.use}>
            <input
              type="checkbox"
              checked={!leftOut}
              disabled={isFixed}
              aria-label={words.row({ place: row.line })}
              aria-describedby={leftOut && whyId}
              onChange={onToggle}
            />
            <span translate={false}>{row.line}</span>
          </label>
        </th>
        {inView.map((column) => {
          const text = row.cells[column]?.trim().slice(0, DECK_LIMITS.faceCharacters + 20) ?? "";
          const side = ([0, 1] as const).find((one) => list.columns[one] === column);
          const picture = pictureOn(text);
          return side === undefined ? (
            <td key={column} class={styles.other}>
              <bdi class="name" translate={false}>
                {text}
              </bdi>
            </td>
          ) : (
            <td key={column} data-side={side}>
              <button
                type="button"
                disabled={isFixed}
                aria-label={picture ? namePicture(picture) : text ? undefined : deckWords.blankCard}
                onClick={() => onOpen(side)}
              >
                {picture ? (
                  <Picture name={picture} look={styles.picture} />
                ) : (
                  <bdi translate={false} lang={langOf(list.languages, side)}>
                    {text}
                  </bdi>
                )}
              </button>
            </td>
          );
        })}
      </tr>
      {leftOut && (
        <tr>
          <td
            id={whyId}
            class={clsx(styles.why, UNREMARKABLE.includes(leftOut) ? "quiet" : "problem")}
            colSpan={inView.length}
          >
            {sayWhy(leftOut)}
          </td>
        </tr>
      )}
    </tbody>
  );
}
