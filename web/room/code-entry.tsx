import { useState } from "preact/hooks";
import * as words from "#words/code-entry";
import { CODE_LENGTH, readRoomCode } from "../../src/protocol/room-code.ts";
import { findRoom } from "../session/api.ts";
import { navigate } from "../ui/navigation.ts";
import { useWait } from "../ui/use-wait.ts";
import "./code-entry.css";

/** A field for a room code. It goes on to `page` only once the room is known to be there. */
export function useCodeEntry(page: "join" | "watch") {
  const [typed, setTyped] = useState("");
  const [problem, setProblem] = useState("");
  const [busy, wait] = useWait();

  function submit(event: Event) {
    event.preventDefault();
    const code = readRoomCode(typed);
    if (!code) return setProblem(words.notACode({ length: CODE_LENGTH }));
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

export function CodeField({ entry }: { entry: CodeEntry }) {
  return (
    <input
      class="field code-field"
      name="code"
      aria-label={words.roomCode}
      placeholder={words.roomCode}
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
