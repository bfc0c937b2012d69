import { clsx } from "clsx";
import { useState } from "preact/hooks";
import * as words from "#words/code-entry";
import { CODE_LENGTH, readRoomCode, TAIL_LENGTH } from "../../src/protocol/room-code.ts";
import { findRoom } from "../session/api.ts";
import { navigate } from "../ui/navigation.ts";
import { useWait } from "../ui/use-wait.ts";
import styles from "./code-entry.module.css";

/** A field for a room code. It goes on to `page` only once the room is known to be there. */
export function useCodeEntry(page: "join" | "watch") {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, wait] = useWait();

  function submit(event: Event) {
    event.preventDefault();
    const code = readRoomCode(typed);
    if (!code) return setProblem(words.notACode({ short: CODE_LENGTH, long: CODE_LENGTH + TAIL_LENGTH }));
    setProblem("");
    wait(
      () => findRoom(code),
      (room) => ("error" in room ? setProblem(room.error.message) : navigate(`/${page}/${code}`)),
    );
  }

  function type(text: string): void {
    setTyped(text);
    setProblem("");
  }

  return { typed, problem, busy, type, submit };
}

export type CodeEntry = ReturnType<typeof useCodeEntry>;

export function CodeField({ entry, look }: { entry: CodeEntry; look?: string }) {
  return (
    <input
      class={clsx("field", styles.code, look)}
      name="code"
      aria-label={words.roomCode}
      placeholder={words.roomCode}
      autocomplete="off"
      autocapitalize="characters"
      autoCorrect="off"
      spellcheck={false}
      enterkeyhint="go"
      value={entry.typed}
      aria-invalid={Boolean(entry.problem)}
      onInput={(event) => entry.type(event.currentTarget.value)}
      onKeyDown={(event) => typeInLatin(event, event.currentTarget, entry)}
      dir="ltr"
    />
  );
}

/** On a Greek, Russian or Arabic keyboard, a key types the Latin letter that is also printed on it. */
export function typeInLatin(event: KeyboardEvent, field: HTMLInputElement, entry: CodeEntry): void {
  const latin = /^Key(.)$/.exec(event.code)?.[1];
  if (!latin || /^[ -~]/.test(event.key) || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  field.setRangeText(latin, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  entry.type(field.value);
}
