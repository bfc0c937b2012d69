import { CodeField } from "../code-field.tsx";
import { useCodeEntry } from "../use-code-entry.ts";

export function JoinForm() {
  const entry = useCodeEntry("join");
  return (
    <form class="join-form" aria-label="Join a room" onSubmit={entry.submit}>
      <CodeField entry={entry} />
      <button type="submit" class="button primary">
        Join
      </button>
      {entry.problem && <p role="alert">{entry.problem}</p>}
    </form>
  );
}
