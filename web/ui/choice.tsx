import { clsx } from "clsx";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import styles from "./choice.module.css";

interface ChoiceProps<Value> {
  legend: ComponentChildren;
  value: Value;
  onChange(value: Value): void;
  choices: readonly { value: Value; label: string; hint?: string; picture?: ComponentChildren }[];
  /** For a screen's main choice, which needs no legend in view: where each one's picture stands, by its label. */
  tiles?: "above" | "beside";
}

/** One out of a few, as radio buttons. The chosen one's hint is the line beneath. */
export function Choice<Value>({ legend, value, onChange, choices, tiles }: ChoiceProps<Value>) {
  const group = useId();
  const hint = choices.find((choice) => choice.value === value)?.hint;
  return (
    <fieldset class={clsx(styles.root, tiles && styles.tiles, tiles === "beside" && styles.beside)}>
      <legend class={tiles ? "visually-hidden" : "eyebrow"}>{legend}</legend>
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
            <span class={styles.option}>
              {choice.picture && (
                <span class={styles.picture} aria-hidden="true">
                  {choice.picture}
                </span>
              )}
              <bdi>{choice.label}</bdi>
            </span>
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
