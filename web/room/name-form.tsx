import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/room";
import { LIMITS } from "../../src/protocol/limits.ts";

interface NameFormProps {
  name: string;
  label?: string;
  problem?: string | undefined;
  /** The button's words. */
  action: string;
  /** It is not the name of whoever owns the device, so the browser should not suggest theirs. */
  forAnother?: boolean;
  takesFocus?: boolean;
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
    <form class="name-form stack" onSubmit={submit}>
      <label>
        <span class="eyebrow">{label}</span>
        <input
          class="field"
          name="name"
          dir="auto"
          autocomplete={forAnother ? "off" : "nickname"}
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
