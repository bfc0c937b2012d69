// One row of a list, to be changed. However the dialog is closed, what was typed is kept, and can be undone.

import { clsx } from "clsx";
import { useEffect, useRef, useState } from "preact/hooks";
import deckWords from "#words/deck";
import words from "#words/deck-reading";
import { columnsToEdit, withCells, withRows } from "../../decks/list-draft.ts";
import { Button } from "../../ui/buttons.tsx";
import { Dialog } from "../../ui/dialog.tsx";
import { langOf, PictureChoice } from "./cards.tsx";
import type { ListProps } from "./list-view.tsx";
import styles from "./row-dialog.module.css";

interface RowDialogProps extends ListProps {
  /** The row's place in the list, and the side that was tapped. */
  at: number;
  side: 0 | 1;
  onClose(): void;
}

export function RowDialog({ draft, list, change, at, side, onClose }: RowDialogProps) {
  const { lessonRule, languages } = list;
  const row = list.table.rows[at];
  const columns = columnsToEdit(list);
  const [changed, setChanged] = useState<Record<number, string>>({});
  const [pictureFor, setPictureFor] = useState<number>();
  const tapped = useRef<HTMLInputElement>(null);
  useEffect(() => tapped.current?.focus(), []);
  if (!row) return null;

  function close(cells = changed): void {
    if (Object.keys(cells).length > 0) {
      // Whatever kept the row out is judged afresh.
      const next = withRows(draft, list, (one, place) =>
        place === at ? { ...withCells(one, cells), mark: undefined } : one,
      );
      change(next, deckWords.rowChanged);
    }
    onClose();
  }

  const field = (label: string, column: number, written: number, ofSide?: 0 | 1) => (
    <label>
      <span class="eyebrow">{label}</span>
      <input
        ref={ofSide === side ? tapped : null}
        class={clsx("field", styles.text)}
        dir="auto"
        lang={ofSide === undefined ? undefined : langOf(languages, ofSide)}
        autocapitalize="off"
        autocomplete="off"
        autoCorrect="off"
        translate={false}
        value={changed[column] ?? row.cells[written]?.trim().replace(/\s+/g, " ") ?? ""}
        onInput={(event) => setChanged({ ...changed, [column]: event.currentTarget.value })}
      />
    </label>
  );

  function submit(event: Event): void {
    event.preventDefault();
    close();
  }

  return (
    <>
      <Dialog title={words.row({ place: row.line })} onClose={() => close()}>
        <form class="stack" onSubmit={submit}>
          {([0, 1] as const).map((one) => (
            <div key={one} class={styles.side}>
              {field(one ? words.secondSide : words.firstSide, columns[one], list.columns[one], one)}
              <Button look="button small" onClick={() => setPictureFor(columns[one])}>
                {deckWords.picture}
              </Button>
            </div>
          ))}
          {lessonRule.by === "column" && field(deckWords.lesson, lessonRule.column, lessonRule.column)}
          <button type="submit" class="button primary">
            {deckWords.done}
          </button>
        </form>
      </Dialog>
      {pictureFor !== undefined && (
        <PictureChoice
          onChoose={(face) => close({ ...changed, [pictureFor]: face })}
          onClose={() => setPictureFor(undefined)}
        />
      )}
    </>
  );
}
