// Whatever deletes or replaces something can be undone, each on its own, until the page is reloaded.

import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import words from "#words/deck";
import { Button } from "../../ui/buttons.tsx";
import { showToast } from "../../ui/toast.tsx";
import { useWait } from "../../ui/use-wait.ts";
import styles from "./undo.module.css";

interface Undoable {
  /** The screen that offers it: a deck's id, or "shelf". */
  about: string;
  what: ComponentChildren;
  /** Returns whether it was undone. */
  undo(): Promise<unknown> | true;
}

/** The latest first. */
const undoables = signal<(Undoable & { key: number })[]>([]);
let offered = 0;

/** A deck's own screen offers only its latest change, which the earlier ones lie under. */
export function offerUndo(undoable: Undoable): void {
  const others = undoables.value.filter(({ about }) => about === "shelf" || about !== undoable.about);
  undoables.value = [{ ...undoable, key: offered++ }, ...others];
}

export function UndoNotes({ about }: { about: string | undefined }) {
  const [, wait] = useWait();
  const take = (undoable: Undoable) =>
    wait(async () => {
      if (await undoable.undo()) undoables.value = undoables.value.filter((other) => other !== undoable);
      else showToast(words.storageRefuses);
    });
  return (
    <div role="status" class={styles.root}>
      {undoables.value
        .filter((undoable) => undoable.about === about)
        .map((undoable) => (
          <UndoNote key={undoable.key} what={undoable.what} onUndo={() => take(undoable)} />
        ))}
    </div>
  );
}

export function UndoNote({ what, onUndo }: { what: ComponentChildren; onUndo(): void }) {
  return (
    <p class="note">
      <span class={styles.what}>{what}</span>
      <Button look="button small" onClick={onUndo}>
        {words.undo}
      </Button>
    </p>
  );
}
