import { clsx } from "clsx";
import { useEffect, useRef } from "preact/hooks";
import * as words from "#words/tv";
import { CODE_LENGTH, CODE_LETTERS, TAIL_LENGTH } from "../../../src/protocol/room-code.ts";
import { CodeField, typeInLatin, useCodeEntry } from "../../room/code-entry.tsx";
import { findRoom } from "../../session/api.ts";
import { moveFocusByArrow } from "../../ui/arrow-focus.ts";
import { Button } from "../../ui/buttons.tsx";
import { isDialogOpen } from "../../ui/dialog.tsx";
import { useWindowKeys } from "../../ui/hooks.ts";
import { LanguagePicker } from "../../ui/language-picker.tsx";
import { Logo, Page } from "../../ui/page.tsx";
import { Name } from "../../ui/players.tsx";
import styles from "./code-pad.module.css";

const LONG_LENGTH = CODE_LENGTH + TAIL_LENGTH;

/** A code, typed on a keyboard or picked out with a remote's arrows and OK. */
export function CodePad() {
  const entry = useCodeEntry("watch");
  const form = useRef<HTMLFormElement>(null);
  const focusOn = (selector: string) => form.current?.querySelector<HTMLElement>(selector)?.focus();
  // The first key takes the focus. The field would bring up the TV's own clumsy keyboard.
  useEffect(() => focusOn("button"), []);

  const add = (letter: string) => {
    const before = entry.typed.replace(/[^a-z]/gi, "");
    // After a wrong code, the next letter starts a new one.
    const isOver = before.length >= (entry.problem ? CODE_LENGTH : LONG_LENGTH);
    const letters = (isOver ? "" : before) + letter;
    const tail = letters.slice(CODE_LENGTH);
    entry.type(tail ? `${letters.slice(0, CODE_LENGTH)}-${tail}` : letters);
    if (letters.length === LONG_LENGTH) focusOn("[type=submit]");
    if (letters.length === CODE_LENGTH) goOnIfWhole(letters);
  };
  /** Five letters may be the start of eight, and only the room knows. A remote that has moved on is left where it is. */
  async function goOnIfWhole(letters: string): Promise<void> {
    const key = document.activeElement;
    const room = await findRoom(letters);
    const isUntouched = document.activeElement === key && form.current?.querySelector("input")?.value === letters;
    if (isUntouched && !("error" in room) && room.code === letters) focusOn("[type=submit]");
  }
  // Keys are heard on the window, since a click on the background takes the focus out of the form.
  useWindowKeys((event) => {
    const field = form.current?.querySelector("input");
    if (!form.current || !field || isDialogOpen()) return;
    if (!/^([^ ]|Backspace)$/.test(event.key) && !/^Key/.test(event.code)) return moveFocusByArrow(form.current, event);
    if (event.target === field) return;
    field.focus();
    typeInLatin(event, field, entry);
  });

  return (
    <Page>
      <form class={clsx("panel stack", styles.root)} onSubmit={entry.submit} ref={form}>
        <div class="stack">
          <Logo look={styles.logo} />
          <h1>{words.watchHere}</h1>
          <p class="quiet">{words.enterCode}</p>
          <CodeField entry={entry} look={styles.code} />
          <p class="problem" role="alert">
            {entry.problem}
          </p>
        </div>
        <div class="stack">
          <div class={styles.keys}>
            {[...CODE_LETTERS].map((letter) => (
              <Button key={letter} onClick={() => add(letter)}>
                <Name>{letter}</Name>
              </Button>
            ))}
            <Button look={clsx("button", styles.erase)} onClick={() => entry.type(entry.typed.replace(/-?.$/, ""))}>
              {words.erase}
            </Button>
            <button type="submit" class={clsx("button primary", styles.submit)}>
              {words.watch}
            </button>
          </div>
          <LanguagePicker />
        </div>
      </form>
    </Page>
  );
}
