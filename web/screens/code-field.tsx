import type { CodeEntry } from "./use-code-entry.ts";
import "./code-field.css";

export function CodeField({ entry }: { entry: CodeEntry }) {
  return (
    <input
      class="field code-field"
      name="code"
      aria-label="Room code"
      placeholder="Room code"
      autocomplete="off"
      autocapitalize="characters"
      spellcheck={false}
      enterkeyhint="go"
      value={entry.typed}
      aria-invalid={Boolean(entry.problem)}
      onInput={(event) => entry.type(event.currentTarget.value)}
    />
  );
}
