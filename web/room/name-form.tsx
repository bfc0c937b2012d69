import { clsx } from "clsx";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/room";
import { LIMITS } from "../../src/protocol/limits.ts";
import styles from "./name-form.module.css";

interface NameFormProps {
  name: string;
  label?: string;
  problem?: string | undefined;
  /** The button's words. */
  action: string;
  /** The name is not that of the device's owner, so the browser should not suggest theirs. */
  forAnother?: boolean;
  takesFocus?: boolean;
  /** The button stands beside the field. */
  inline?: boolean;
  look?: string;
  onSubmit(name: string): void;
}

/** The room is the judge of names, so whatever is typed is passed on. No render ever writes to the field. */
export function NameForm(props: NameFormProps) {
  const { name, label = words.yourName, problem, action, forAnother, takesFocus, onSubmit } = props;
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // With a name already there, a phone's keyboard would only hide the button.
    if (takesFocus && (problem || !name)) field.current?.focus();
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(field.current?.value ?? name);
  };
  return (
    <form class={clsx("stack", styles.root, props.inline && styles.inline, props.look)} onSubmit={submit}>
      <label>
        <span class="eyebrow">{label}</span>
        <input
          class="field"
          name="name"
          dir="auto"
          autocomplete={forAnother ? "off" : "nickname"}
          autoCorrect="off"
          spellcheck={false}
          enterkeyhint="go"
          maxLength={LIMITS.nameBytes}
          defaultValue={name}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && "name-problem"}
          ref={field}
        />
      </label>
      {problem && (
        <p class="problem" id="name-problem" role="alert">
          {problem}
        </p>
      )}
      <button type="submit" class="button primary">
        {action}
      </button>
    </form>
  );
}
