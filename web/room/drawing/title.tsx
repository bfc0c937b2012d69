// An artist's own name for a drawing. It is shown with the card, and is what a screen reader says of it.
import { useId, useState } from "preact/hooks";
import * as words from "#words/drawing";
import { LANGUAGE } from "#words/language";
import { DRAWING_LIMITS, givesAway } from "../../../src/games/drawing.ts";
import type { Prompt } from "../../../src/protocol/drawing.ts";
import { cleanText } from "../../../src/words/typed.ts";
import { nameThing } from "../../games/drawings/names.ts";
import { Dialog } from "../../ui/dialog.tsx";
import { changeDraft, type Draft } from "./drafts.ts";

export function wordOf({ text, ours, lang }: Prompt): { text: string; lang: string | undefined } {
  return ours ? { text: nameThing(text), lang: LANGUAGE } : { text, lang };
}

export function TitleDialog({ draft, onClose }: { draft: Draft; onClose(): void }) {
  const id = useId();
  const [typed, setTyped] = useState(draft.name ?? "");
  const name = cleanText(typed);
  const tells = [draft.prompt, wordOf(draft.prompt)].some(({ text }) => givesAway(name, text));

  function save(event: Event): void {
    event.preventDefault();
    if (tells) return;
    changeDraft(draft, ({ state }) => ({ name, state: state === "open" ? state : "done" }));
    onClose();
  }
  return (
    <Dialog title={words.addTitle} onClose={onClose}>
      <form class="stack" onSubmit={save}>
        <label for={id}>{words.titleHint}</label>
        <input
          id={id}
          class="field"
          dir="auto"
          value={typed}
          maxLength={DRAWING_LIMITS.nameCharacters}
          autoComplete="off"
          autoCorrect="off"
          aria-invalid={tells}
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        {tells && (
          <p class="problem" role="alert">
            {words.titleTells}
          </p>
        )}
        <button type="submit" class="button primary">
          {words.saveTitle}
        </button>
      </form>
    </Dialog>
  );
}
