import { clsx } from "clsx";
import styles from "./select.module.css";

export type Option<Value> = [value: Value, text: string];

interface SelectProps<Value> {
  label: string;
  isLabelHidden?: boolean;
  value: Value;
  options: Option<Value>[];
  /** The options quote the person's own list, or come from the browser. */
  isTyped?: boolean;
  onChange(value: Value): void;
}

/** One out of many. Values are compared by what they hold. */
export function Select<Value>({ label, isLabelHidden, value, options, isTyped, onChange }: SelectProps<Value>) {
  return (
    <label class={styles.root}>
      <small class={clsx(isLabelHidden && "visually-hidden")}>{label}</small>
      <select
        class="field"
        translate={!isTyped}
        value={options.findIndex(([one]) => JSON.stringify(one) === JSON.stringify(value))}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.[0] ?? value)}
      >
        {options.map(([, text], place) => (
          <option key={place} value={place}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}
