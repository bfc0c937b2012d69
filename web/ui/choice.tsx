import { useId } from "preact/hooks";
import styles from "./choice.module.css";

interface ChoiceProps<Value> {
  legend: string;
  value: Value;
  onChange(value: Value): void;
  choices: readonly { value: Value; label: string; hint?: string }[];
}

/** One out of a few, as radio buttons. The chosen one's hint is the line beneath. */
export function Choice<Value>({ legend, value, onChange, choices }: ChoiceProps<Value>) {
  const group = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset class={styles.root}>
      <legend class="eyebrow">{legend}</legend>
      <div class={styles.options}>
        {choices.map((choice) => (
          <label key={choice.value}>
            <input
              type="radio"
              name={group}
              checked={choice.value === value}
              // A dialog's focus trap must see that only the checked button is a tab stop.
              tabIndex={choice.value === value ? 0 : -1}
              aria-describedby={hint && choice.value === value ? `${group}-hint` : undefined}
              onChange={() => onChange(choice.value)}
            />
            <bdi>{choice.label}</bdi>
          </label>
        ))}
      </div>
      {hint && (
        <p class="quiet" id={`${group}-hint`}>
          {hint}
        </p>
      )}
    </fieldset>
  );
}
