import { clsx } from "clsx";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/play";
import { goHome } from "#words/ui";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { lastName, withPicture } from "../../device/identity.ts";
import { rememberPicture } from "../../device/pictures.ts";
import { deviceStore } from "../../device/storage.ts";
import PictureNames from "../../room/picture-names.tsx";
import { problemWithName } from "../../session/device-room.ts";
import { Button, Icon, IconButton, Link, Outline } from "../../ui/buttons.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";
import { Picture, readName } from "../../ui/picture.tsx";
import styles from "./names-page.module.css";

const KEY = "players";
const [FEWEST, MOST] = [2, 1 + LIMITS.guests];
const FRAMED_LANDSCAPE = "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5v.1";

/** Who will pass the device round. Each has a name, a picture or both, and a line with neither is nobody. */
export function NamesPage({ onNames }: { onNames(names: string[]): void }) {
  const [remembered] = useState(() => rememberedNames().map(withPicture));
  const [marks, setMarks] = useState(() =>
    Array.from({ length: Math.max(FEWEST, remembered.length) }, (_, at) => remembered[at]?.mark),
  );
  const [choosingFor, setChoosingFor] = useState<number | null>(null);
  const [problem, setProblem] = useState<{ at: number; text: string } | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const fields = () => [...(form.current?.querySelectorAll("input") ?? [])];
  useLayoutEffect(() => fields()[problem?.at ?? -1]?.focus(), [problem]);
  useLayoutEffect(() => {
    if (marks.length > Math.max(FEWEST, remembered.length)) fields().pop()?.focus();
  }, [marks.length]);

  const setMark = (at: number, mark?: string) => setMarks(marks.map((old, index) => (index === at ? mark : old)));
  /** A picture goes with the name that it was remembered for, and not with the line. */
  function followName(at: number, name: string): void {
    const was = remembered[at];
    if (was?.mark && was.mark === marks[at] && was.name !== was.mark) setMark(at, withPicture(name).mark);
  }

  function submit(event: Event): void {
    event.preventDefault();
    const typed = fields().map(({ value }, at) => value.trim() || (marks[at] ?? ""));
    const names = typed.filter(Boolean);
    const problems = typed.map((name) => (name ? problemWithName(name) : names.length < FEWEST && words.takesTwo));
    const text = problems.find(Boolean);
    if (text) {
      setProblem({ at: problems.indexOf(text), text });
      return;
    }
    for (const [at, name] of typed.entries()) {
      if (marks[at] || name === remembered[at]?.name) rememberPicture(name, marks[at] ?? null);
    }
    deviceStore.write(KEY, names);
    onNames(names);
  }

  return (
    <MessagePage>
      <Heading>{words.whoPlays}</Heading>
      <p class="quiet">{words.passItRound}</p>
      <form class="stack" onSubmit={submit} ref={form}>
        {marks.map((mark, at) => {
          const [label, was] = [words.playerNumber({ seat: at + 1 }), remembered[at]];
          return (
            <div key={at} class={styles.line}>
              <button
                type="button"
                class={clsx("button", styles.picture)}
                aria-label={words.pictureOf({ seat: at + 1 })}
                onClick={() => setChoosingFor(at)}
              >
                {mark ? (
                  <Picture name={mark} />
                ) : (
                  <span class={styles.none}>
                    <Outline path={FRAMED_LANDSCAPE} />
                  </span>
                )}
              </button>
              <input
                class="field"
                dir="auto"
                autocomplete="off"
                autoCorrect="off"
                spellcheck={false}
                maxLength={LIMITS.nameBytes}
                defaultValue={was?.name === was?.mark ? "" : was?.name}
                placeholder={mark ? readName({ name: mark, mark }) : label}
                aria-label={label}
                aria-invalid={at === problem?.at}
                aria-describedby={at === problem?.at ? "names-problem" : undefined}
                onInput={(event) => followName(at, event.currentTarget.value)}
              />
              {mark && (
                <IconButton icon="close" label={words.noPictureFor({ seat: at + 1 })} onClick={() => setMark(at)} />
              )}
            </div>
          );
        })}
        {problem && (
          <p class="problem" id="names-problem" role="alert">
            {problem.text}
          </p>
        )}
        {marks.length < MOST && (
          <Button look="button small" onClick={() => setMarks([...marks, undefined])}>
            <Icon name="plus" />
            {words.addPlayer}
          </Button>
        )}
        <button type="submit" class="button primary">
          {words.next}
        </button>
      </form>
      <Link to="/">{goHome}</Link>
      {choosingFor !== null && (
        <PictureNames
          taken={marks.filter((_, at) => at !== choosingFor)}
          onChoose={(picture) => setMark(choosingFor, picture)}
          onClose={() => setChoosingFor(null)}
        />
      )}
    </MessagePage>
  );
}

function rememberedNames(): string[] {
  const stored = deviceStore.read(KEY);
  return Array.isArray(stored) ? stored.filter((name) => typeof name === "string").slice(0, MOST) : [lastName()];
}
