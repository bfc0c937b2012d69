import { useEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/room";
import { LIMITS } from "../../src/protocol/limits.ts";

interface NameFormProps {
  name: string;
  problem?: string | undefined;
  /** The button's words. */
  action: string;
  takesFocus?: boolean;
  onSubmit(name: string): void;
}

/** The room is the judge of names, so whatever is typed is passed on. */
export function NameForm({ name, problem, action, takesFocus, onSubmit }: NameFormProps) {
  const [typed, setTyped] = useState(name);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    // With a name already there, a phone's keyboard would only hide the button.
    if (takesFocus && (problem || !name)) field.current?.focus();
  }, []);

  const submit = (event: Event) => {
    event.preventDefault();
    onSubmit(typed);
  };
  return (
    <form class="name-form stack" onSubmit={submit}>
      <label>
        <span class="eyebrow">{words.yourName}</span>
        <input
          class="field"
          name="name"
          dir="auto"
          autocomplete="nickname"
          enterkeyhint="go"
          maxLength={LIMITS.nameBytes}
          value={typed}
          aria-invalid={Boolean(problem)}
          aria-describedby={problem && "name-problem"}
          onInput={(event) => setTyped(event.currentTarget.value)}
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
