import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as words from "#words/play";
import { goHome } from "#words/ui";
import { LIMITS } from "../../../src/protocol/limits.ts";
import { lastName } from "../../device/identity.ts";
import { deviceStore } from "../../device/storage.ts";
import { problemWithName } from "../../session/device-room.ts";
import { Button, Icon, Link } from "../../ui/buttons.tsx";
import { Heading, MessagePage } from "../../ui/page.tsx";

const KEY = "players";
const [FEWEST, MOST] = [2, 1 + LIMITS.guests];

/** Who will pass the device round. A field that is left empty is nobody. */
export function NamesPage({ onNames }: { onNames(names: string[]): void }) {
  const [remembered] = useState(rememberedNames);
  const [count, setCount] = useState(Math.max(FEWEST, remembered.length));
  const [problem, setProblem] = useState<{ at: number; text: string } | null>(null);
  const form = useRef<HTMLFormElement>(null);
  const fields = () => [...(form.current?.querySelectorAll("input") ?? [])];
  useLayoutEffect(() => fields()[problem?.at ?? -1]?.focus(), [problem]);
  useLayoutEffect(() => {
    if (count > Math.max(FEWEST, remembered.length)) fields().pop()?.focus();
  }, [count]);

  function submit(event: Event): void {
    event.preventDefault();
    const typed = fields().map(({ value }) => value.trim());
    const names = typed.filter(Boolean);
    const problems = typed.map((name) => (name ? problemWithName(name) : names.length < FEWEST && words.takesTwo));
    const text = problems.find(Boolean);
    if (text) {
      setProblem({ at: problems.indexOf(text), text });
      return;
    }
    deviceStore.write(KEY, names);
    onNames(names);
  }

  return (
    <MessagePage>
      <Heading>{words.whoPlays}</Heading>
      <p class="quiet">{words.passItRound}</p>
      <form class="stack" onSubmit={submit} ref={form}>
        {Array.from({ length: count }, (_, at) => (
          <input
            key={at}
            class="field"
            dir="auto"
            autocomplete="off"
            autoCorrect="off"
            spellcheck={false}
            maxLength={LIMITS.nameBytes}
            defaultValue={remembered[at] ?? ""}
            placeholder={words.playerNumber({ seat: at + 1 })}
            aria-label={words.playerNumber({ seat: at + 1 })}
            aria-invalid={at === problem?.at}
            aria-describedby={at === problem?.at ? "names-problem" : undefined}
          />
        ))}
        {problem && (
          <p class="problem" id="names-problem" role="alert">
            {problem.text}
          </p>
        )}
        {count < MOST && (
          <Button look="button small" onClick={() => setCount(count + 1)}>
            <Icon name="plus" />
            {words.addPlayer}
          </Button>
        )}
        <button type="submit" class="button primary">
          {words.next}
        </button>
      </form>
      <Link to="/">{goHome}</Link>
    </MessagePage>
  );
}

function rememberedNames(): string[] {
  const stored = deviceStore.read(KEY);
  return Array.isArray(stored) ? stored.filter((name) => typeof name === "string").slice(0, MOST) : [lastName()];
}
