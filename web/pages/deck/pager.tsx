// A long list, a page at a time, so that 10,000 rows cost what a screenful does.

import { useState } from "preact/hooks";
import words from "#words/deck";
import { Button } from "../../ui/buttons.tsx";
import { type Option, Select } from "./select.tsx";
import styles from "./pager.module.css";

/** The items on the present page, and the controls that turn it. A page past the end is the last. */
export function usePages<Item>(items: Item[], size: number) {
  const [wanted, turnTo] = useState(0);
  const count = Math.ceil(items.length / size);
  const page = Math.max(0, Math.min(wanted, count - 1));
  const options = Array.from(
    { length: count },
    (_, at): Option<number> => [at, `${at * size + 1}–${Math.min((at + 1) * size, items.length)}`],
  );
  const step = (by: number, label: string) => (
    <Button look="button small" onClick={() => turnTo((page + by + count) % count)}>
      {label}
    </Button>
  );
  const pager = count > 1 && (
    <div class={styles.root}>
      {step(-1, words.previous)}
      <Select label={words.page} isLabelHidden value={page} options={options} isTyped onChange={turnTo} />
      {step(1, words.next)}
    </div>
  );
  return { shown: items.slice(page * size, (page + 1) * size), pager, turnTo };
}
